# A verdict holds for one version. Raise it whenever the outcome of a clause or ruling changes.
version: "1.0"
source_url: https://imadafagraad.dk/studieliv/jungle-speed-regler/

# The ambiguities that matter most at the table, in that order: an editorial choice.
disputes:
  - offender-own-pile
  - last-card
  - struggle
  - two-pairs
  - outward-race
  - nobody-can-flip
  - flip-during-duel
  - annulment-window
  - share-remainder
  - late-grab
  - empty-draw
  - which-hand
