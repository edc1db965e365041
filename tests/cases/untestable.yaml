# Rule ids with no behaviour of their own, and why.
lhtr.ruling.reversion_wording: Only settles how the rule on reversion is read; that rule has its own case.
lhtr.ruling.sample_b_income: Only says that the second sample starts in mid-game; its scenario is set up so.
global1940.setup.players: Only says which person sits where; any power can be played by anyone, or by a bot.
coldwar1955.jungle.infantry_no_block: Infantry pass through every jungle and vehicles stop in every jungle, whoever is there; both have their own cases.
anniversary2.ruling.page_references: Only settles which sections the book's page numbers mean; those rules have their own cases.
