Feature: A
  Background:
    Given any graph
  Scenario Outline: [1] B
    And parameters are:
      | p | 'a\|b' |
    When executing query:
      """
      RETURN <x>, $p
      """
    Examples:
      | x |
      | 1 |
