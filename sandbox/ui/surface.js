// Shows markup written in Python, and reports which of its controls the user has used.

const FIELDS = "input, select, textarea";
const PART = 4_000_000; // Jupyter drops the connection at a message of 10 MB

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

function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** Beyond the field's limits only the names go, for Python to refuse. */
async function packed(field, chosen) {
  const name = (file) => file.webkitRelativePath || file.name;
  const files = chosen.filter((file) => !name(file).includes("/."));
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  const fits = bytes <= field.dataset.mostBytes && files.length <= field.dataset.mostFiles;
  return JSON.stringify(await Promise.all(files.map(async (file) => [name(file), fits ? await base64(file) : null])));
}

function download(name, bytes) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function copyText(box) {
  box.select();
  // There is no clipboard object on a page served over plain HTTP from another machine.
  if (navigator.clipboard) navigator.clipboard.writeText(box.value);
  else document.execCommand("copy");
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
    const parts = Math.floor(value.length / PART);
    for (let number = 0; number < parts; number++) model.send({ number, part: value.substr(number * PART, PART) });
    model.send({ name, parts, value: value.slice(parts * PART) });
  }

  async function upload(field, files) {
    const name = field.dataset.do;
    field.value = ""; // so that the same file can be chosen again, once mended
    if (!files.length) return;
    el.setAttribute("aria-busy", "true");
    send(name, await packed(field, files));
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

  function answered({ files }, buffers) {
    // Every view of this widget hears the answer, and only the one that asked saves the files.
    if (unanswered) files.forEach((name, index) => download(name, buffers[index]));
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
    else if (pressed?.dataset.copy) copyText(pressed.closest("section").querySelector("textarea"));
    else if (pressed?.dataset.do) send(pressed.dataset.do);
  });
  el.addEventListener("input", ({ target }) => {
    if (target.type === "file") return;
    if (target.type !== "range") typing = target;
    else if (unanswered) dragged = [target.dataset.do, target.value];
    else send(target.dataset.do, target.value);
  });
  el.addEventListener("change", ({ target }) => {
    typing = null;
    if (target.type === "file") upload(target, [...target.files]);
    else if (target.matches(FIELDS) && target.type !== "range") send(target.dataset.do, target.value);
  });
  for (const kind of ["dragenter", "dragover", "drop"]) {
    el.addEventListener(kind, (event) => {
      const field = event.target.closest(".wb-drop")?.querySelector("input");
      if (!field) return;
      event.preventDefault();
      event.stopPropagation();
      if (kind === "drop") upload(field, [...event.dataTransfer.files]);
    });
  }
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
