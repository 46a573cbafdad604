# The book's examples: HOT 2 gives 5 HP, and 4, 5, 1 against 3, 4, 2 deals 1.
# covers: 1, 16
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 3, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 3, style: 0, max_hp: 9, at: B1}
dice: [4,5,1, 3,4,2]
rounds:
  - {Ann: attack Rex, Bea: pass, Rex: pass}
    # then: {Ann: {hp: 6}, Bea: {hp: 5, sp: 1, continues: 3}, Rex: {hp: 8, continues: 0}}
---
# The book's example: COOL 3 defends with 3, 2 and 1 dice. The next round starts afresh.
# covers: 18
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Cal, side: heroes, hot: 2, cool: 1, style: 0, at: B2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 3, style: 0, max_hp: 9, at: B1}
dice: [6,1, 6,1,1, 6,1, 1,1, 6,6, 1, 6,6, 1,1,1]
rounds:
  - {Ann: attack Rex, Bea: attack Rex, Cal: attack Rex, Rex: pass}
    # then: {Rex: {hp: 6}}
  - {Ann: pass, Bea: pass, Cal: attack Rex, Rex: pass}
    # then: {Rex: {hp: 4}}
---
# Equal successes are a miss.
# covers: 16
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [4,5, 6,6]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 9}}
