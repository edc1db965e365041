// Shows markup written in Python, and reports which of its controls the user has used.

const FIELDS = "input, select, textarea";

/** Make `node`'s children like `wanted`'s, keeping what is there so that focus and scrolling survive. */
function morph(node, wanted) {
  const [present, fresh] = [[...node.childNodes], [...wanted.childNodes]];
  for (const extra of present.slice(fresh.length)) extra.remove();
  fresh.forEach((next, index) => {
    const old = present[index];
    if (!old) node.append(next);
    else if (old.nodeName !== next.nodeName || old.dataset?.key !== next.dataset?.key) old.replaceWith(next);
    else if (old.nodeType === Node.TEXT_NODE) old.nodeValue === next.nodeValue || (old.nodeValue = next.nodeValue);
    else if (!old.isEqualNode(next)) {
      for (const { name } of [...old.attributes]) if (!next.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      morph(old, next);
    }
  });
}

function toggleFullScreen(bench) {
  if (document.fullscreenElement) document.exitFullscreen();
  else bench.requestFullscreen();
}

function followTheme(model) {
  const report = () => {
    model.set("theme", document.body.dataset.jpThemeLight === "false" ? "dark" : "light");
    model.save_changes();
  };
  const observer = new MutationObserver(report);
  observer.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  report();
  return observer;
}

function render({ model, el }) {
  let unanswered = 0;
  let dragged = null; // a slider's newest value, held back until Python has caught up
  let typing = null; // the field with text that Python has not been told
  let timer;
  el.classList.add("wb-surface");
  el.dataset.lmSuppressShortcuts = "true"; // or typing "dd" would delete the cell

  function send(name, value = "") {
    unanswered += 1;
    el.setAttribute("aria-busy", "true");
    model.send({ name, value });
  }

  function showValues() {
    for (const field of el.querySelectorAll("[data-value]")) {
      if (field !== typing && field.value !== field.dataset.value) field.value = field.dataset.value;
    }
  }

  function draw() {
    const template = document.createElement("template");
    template.innerHTML = model.get("html");
    morph(el, template.content);
    if (!unanswered) showValues();
    clearTimeout(timer);
    const due = el.querySelector("[data-after]");
    if (due) timer = setTimeout(() => send(due.dataset.do), Number(due.dataset.after));
  }

  function answered() {
    unanswered = Math.max(unanswered - 1, 0);
    if (dragged) send(...dragged);
    dragged = null;
    if (unanswered) return;
    el.removeAttribute("aria-busy");
    showValues();
  }

  // A button pressed by mouse takes no focus: JupyterLab would restyle the whole map for it.
  el.addEventListener("mousedown", (event) => {
    if (!event.target.closest("button")) return;
    event.preventDefault();
    if (el.closest(".wb")?.contains(document.activeElement)) document.activeElement.blur();
  });
  el.addEventListener("click", (event) => {
    const pressed = event.target.closest("button");
    if (pressed?.dataset.fullScreen) toggleFullScreen(el.closest(".wb"));
    else if (pressed?.dataset.do) send(pressed.dataset.do);
  });
  el.addEventListener("input", ({ target }) => {
    if (target.type !== "range") typing = target;
    else if (unanswered) dragged = [target.dataset.do, target.value];
    else send(target.dataset.do, target.value);
  });
  el.addEventListener("change", ({ target }) => {
    typing = null;
    if (target.matches(FIELDS) && target.type !== "range") send(target.dataset.do, target.value);
  });
  el.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      event.target.blur();
    }
  });
  model.on("change:html", draw);
  model.on("msg:custom", answered);
  draw();
  const themes = model.get("theme") ? followTheme(model) : null;
  return () => {
    clearTimeout(timer);
    themes?.disconnect();
  };
}

export default { render };
