Feature: Equal symbols

  @id=loser-takes-all @text @example @match.loser-takes @match.loser-starts @table.pot
  Scenario: The loser of a match takes both discard piles and the pot
    Dansk: Taberen af en symbolduel tager begge skraldebunker og gryden

    Given this table, with Ada to play:
      | player | draw              | discard    |
      | Ada    | star-red ring-red |            |
      | Bo     | knot-green        | star-green |
    And the pot holds wave-yellow
    When Ada flips star-red
    Then the duellists are Ada and Bo
    When Ada takes the totem
    Then Bo collects Ada's discard pile, Bo's discard pile and the pot
    And it is Bo's turn
