Feature: Whole games

  @id=short-game-for-two @text @example @win.no-cards @turn.clockwise @match.loser-takes
  Scenario: A short game for two
    Dansk: Et kort spil for to

    Given this table, with Ada to play:
      | player | draw                                   | discard |
      | Ada    | sun-blue wave-blue drop-blue moon-blue |         |
      | Bo     | leaf-red wave-red bolt-red moon-red    |         |
    When Ada and Bo flip in turn, 2 times
    Then the duellists are Ada and Bo
    When Ada takes the totem
    Then Bo collects Ada's discard pile and Bo's discard pile
    And it is Bo's turn
    When Bo and Ada flip in turn, 2 times
    Then the duellists are Ada and Bo
    When Ada takes the totem
    Then Bo collects Ada's discard pile and Bo's discard pile
    And Ada has finished
    And the game is over

  @id=game-for-three-with-arrows @ruling @win.no-cards @inward.to-pot @outward.next-starts
  @foul.penalty
  @ruling=offender-own-pile @ruling=inward-losers @ruling=empty-draw @needs=inward @needs=outward
  @needs=fouls
  Scenario: Three play through both arrows cards and a false grab
    Dansk: Tre spiller sig gennem begge pilekort og et fejlgreb

    Given this table, with Åse to play:
      | player | draw                                                             | discard |
      | Åse    | star-yellow inward moon-yellow drop-yellow square-yellow         |         |
      | Søren  | ring-red outward sun-red bolt-red heart-red crown-red            |         |
      | Bo     | knot-blue wave-blue leaf-blue cross-blue square-blue spiral-blue |         |
    When Åse, Søren and Bo flip in turn
    And Åse flips inward
    Then the duellists are Åse, Søren and Bo
    When Bo takes the totem
    Then Bo's discard pile goes into the pot
    And it is Bo's turn
    When Bo flips wave-blue
    And Åse flips moon-yellow
    And Søren flips outward
    Then a countdown is due
    When everyone flips
    Then it is Bo's turn
    When Søren takes the totem
    Then Søren collects Åse's discard pile, Bo's discard pile and the pot
    And it is Søren's turn
    When Søren, Bo and Åse flip in turn
    Then it is Søren's turn
    When Søren flips heart-red
    And Bo flips square-blue
    Then the duellists are Åse and Bo
    When Åse takes the totem
    Then Bo collects Åse's discard pile and Bo's discard pile
    And Åse has finished
    And the game is over

  @id=game-for-two-places @ruling @win.further-places @several.first @foul.annul
  @ruling=further-places @ruling=restart-when @ruling=free-foul @needs=outward @needs=simultaneous
  @needs=fouls @needs=annulment @needs=places
  Scenario: Four play for two places
    Dansk: Fire spiller om to pladser

    Given this table, with Ada to play:
      | player | draw                                  | discard |
      | Ada    | outward heart-red                     |         |
      | Bo     | heart-green key-green eye-green       |         |
      | Cy     | crown-yellow spiral-yellow eye-yellow |         |
      | Di     | crown-blue spiral-blue                |         |
    And they play for 2 places
    When Ada flips outward
    Then a countdown is due
    When everyone flips
    Then the duellists are Ada, Bo, Cy and Di
    When Ada takes the totem
    Then Bo collects Ada's discard pile and Bo's discard pile
    And Ada has finished
    And the duellists are Cy and Di
    When Ada places the totem
    And Bo touches the totem
    Then nothing changes
    When Cy takes the totem
    Then Di collects Cy's discard pile and Di's discard pile
    And it is Di's turn
    When Di flips spiral-blue
    And Bo flips key-green
    And Cy flips spiral-yellow
    Then the duellists are Cy and Di
    When Cy takes the totem
    Then Di collects Cy's discard pile and Di's discard pile
    And it is Di's turn
    When Bo touches the totem
    Then it is Bo's turn
    When Bo flips eye-green
    And Cy flips eye-yellow
    Then the duellists are Bo and Cy
    When Cy takes the totem
    Then Bo collects Bo's discard pile and Cy's discard pile
    And Cy has finished
    And the game is over

  @id=full-deck-game @ruling @win.no-cards @match.losers-share @inward.to-pot @outward.duels
  @foul.penalty
  @ruling=deck @ruling=nearest-loser @ruling=offender-own-pile @needs=inward @needs=outward
  @needs=fouls
  Scenario: Four play a whole game with the default deck
    Dansk: Fire spiller et helt spil med standardkortene

    Given this table, with Ada to play:
      | player | draw                                                                                                                                                                                                                                | discard |
      | Ada    | drop-red fish-red key-red knot-red heart-red eye-red leaf-red moon-red bolt-red tree-red crown-red cross-red sun-red spiral-red outward square-red ring-red wave-red star-red                                                       |         |
      | Bo     | square-green wave-green spiral-green knot-green fish-green cross-green inward eye-green star-green leaf-green drop-green ring-green bolt-green heart-green key-green crown-green moon-green tree-green sun-green                    |         |
      | Cy     | heart-yellow drop-yellow star-yellow sun-yellow ring-yellow spiral-yellow key-yellow outward bolt-yellow crown-yellow square-yellow knot-yellow eye-yellow cross-yellow fish-yellow wave-yellow moon-yellow tree-yellow leaf-yellow |         |
      | Di     | crown-blue sun-blue eye-blue tree-blue leaf-blue knot-blue ring-blue bolt-blue moon-blue wave-blue square-blue inward drop-blue heart-blue cross-blue key-blue spiral-blue star-blue fish-blue                                      |         |
    When Ada, Bo, Cy and Di flip in turn, 3 times
    And Ada flips knot-red
    And Bo flips knot-green
    Then the duellists are Ada and Bo
    When Ada takes the totem
    Then Bo collects Ada's discard pile and Bo's discard pile
    And it is Bo's turn
    When Bo, Cy, Di and Ada flip in turn, 2 times
    And Bo flips inward
    Then the duellists are Ada, Bo, Cy and Di
    When Cy takes the totem
    Then Cy's discard pile goes into the pot
    And it is Cy's turn
    When Cy, Di, Ada and Bo flip in turn, 2 times
    And Cy flips outward
    Then a countdown is due
    When everyone flips
    Then the duellists are Ada, Cy and Di
    When Ada takes the totem
    Then Cy collects Cy's discard pile
    And Di collects Di's discard pile
    And Ada's discard pile and the pot are shared: 5 to Cy and 5 to Di
    And it is Cy's turn
    When Cy, Di, Ada and Bo flip in turn, 3 times
    And Di touches the totem
    Then Di collects Ada's discard pile, Bo's discard pile and Cy's discard pile
    And it is Di's turn
    When Di flips inward
    Then the duellists are Ada, Bo, Cy and Di
    When Ada takes the totem
    Then it is Ada's turn
    When Ada, Bo, Cy and Di flip in turn, 2 times
    And Ada flips outward
    Then a countdown is due
    When everyone flips
    Then it is Bo's turn
    When Bo, Cy, Di and Ada flip in turn, 2 times
    And Bo, Cy and Di flip in turn
    And Ada flips star-red
    Then the duellists are Ada and Di
    When Ada takes the totem
    Then Di collects Ada's discard pile and Di's discard pile
    And Ada has finished
    And the game is over

  @id=short-game-for-three @text @win.no-cards @turn.clockwise @match.loser-takes @since=1.1
  Scenario: A short game for three
    Dansk: Et kort spil for tre

    Given this table, with Ada to play:
      | player | draw                               | discard |
      | Ada    | star-red moon-red sun-red          |         |
      | Bo     | ring-green leaf-green drop-green   |         |
      | Cy     | star-yellow knot-yellow sun-yellow |         |
    When Ada, Bo and Cy flip in turn
    Then the duellists are Ada and Cy
    When Ada takes the totem
    Then Cy collects Ada's discard pile and Cy's discard pile
    And it is Cy's turn
    When Cy, Ada and Bo flip in turn
    And Cy flips sun-yellow
    And Ada flips sun-red
    Then the duellists are Ada and Cy
    When Ada takes the totem
    Then Cy collects Ada's discard pile and Cy's discard pile
    And Ada has finished
    And the game is over

  @id=short-game-for-four @text @win.no-cards @turn.clockwise @match.loser-takes @since=1.1
  Scenario: A short game for four
    Dansk: Et kort spil for fire

    Given this table, with Ada to play:
      | player | draw                               | discard |
      | Ada    | star-red moon-red key-red          |         |
      | Bo     | ring-green sun-green               |         |
      | Cy     | knot-yellow sun-yellow fish-yellow |         |
      | Di     | ring-blue drop-blue eye-blue       |         |
    When Ada, Bo, Cy and Di flip in turn
    Then the duellists are Bo and Di
    When Bo takes the totem
    Then Di collects Bo's discard pile and Di's discard pile
    And it is Di's turn
    When Di, Ada, Bo and Cy flip in turn
    Then the duellists are Bo and Cy
    When Bo takes the totem
    Then Cy collects Bo's discard pile and Cy's discard pile
    And Bo has finished
    And the game is over
