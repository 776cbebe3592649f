# What people type when they look for a clause or ruling, where its own words would not find it.
# Separate phrases with a comma. Players of either language use the Danish names of things.
table.draw-pile: {en: kortbunke, da: kortbunke}
table.discard-pile: {en: skraldebunke, da: skraldebunke}
table.pot: {en: "gryden, midten", da: "gryde, pulje"}
win.no-cards: {en: how to win, da: hvem vinder}
inward.duel: {en: "Arrows In, Pile Indad", da: Pile Indad}
outward.countdown: {en: "Arrows Out, Pile Udad", da: "Pile Udad, nedtælling"}
several.restart: {en: restart, da: genstart}
foul.touch: {en: "wrong grab, false grab", da: "forkert greb, fejlgreb, greb forkert"}
foul.penalty: {en: "foul, punishment, straf", da: "fejl, straf"}
match.several: {en: three-way, da: tre ens}
foul.annul: {en: cancel, da: annullere}
same-symbol: {en: same color, da: samme farve}
nobody-can-flip: {en: "stuck, sudden death, stalemate", da: "omkamp, gået i stå"}
two-pairs: {en: "two pairs, 2 pairs", da: "to par, 2 par"}
struggle: {en: "tie, tug of war, fingers", da: "uafgjort, tovtrækning, fingre"}
dropped-totem: {en: "dropped, fell", da: "vælte, tabt på gulvet"}
late-grab: {en: too late, da: for sent}
offender-own-pile: {en: wrong grab, da: forkert greb}
last-card: {en: last card, da: sidste kort}
empty-draw: {en: "skip, empty", da: "springe over, tom kortbunke"}
player-count: {en: number of players, da: antal spillere}
