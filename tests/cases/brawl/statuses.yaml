# Bleeding takes 1 at the end of each turn, until she pays 2 AP.
# covers: bleeding, 24
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, statuses: [bleeding]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: pass, Rex: pass}
    # then: {Ann: {hp: 4}}
  - {Ann: bandage; move A2, Rex: pass}
    # then: {Ann: {hp: 4, at: A2, statuses: []}}
---
# An adjacent ally can pay instead.
# covers: bleeding, 24
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, statuses: [bleeding]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: bandage Bea, Bea: pass, Rex: pass}
    # then: {Bea: {hp: 5, statuses: []}}
---
# Bleeding downs him with no reward to anyone, and that ends the fight.
# covers: bleeding, 24, 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knife, hp: 1, sp: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, hp: 1}
dice: [1,1, 1,1]
rounds:
  - {Ann: special Rex, Rex: pass}
    # then: {Rex: {hp: 0, condition: out}, Ann: {hp: 1, sp: 0}, ending: [heroes, knockout]}
---
# Stunned takes 1 from HOT and COOL for two turns, and nothing from her 3 AP.
# covers: stunned, 15, 22
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, statuses: [stunned]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6, 1,1, 1,1, 1]
rounds:
  - {Ann: move A2; move A1; attack Rex, Rex: attack Ann}
    # then: {Ann: {statuses: [stunned]}, Rex: {hp: 8}}
  - {Ann: pass, Rex: pass}
    # then: {Ann: {statuses: []}}
---
# Shocked, his next turn has 1 AP, and the one after it has them all.
# covers: shocked, 23
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knuckles}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 1,1]
rounds:
  - {Ann: special Rex, Rex: move C1; move D1}
    # then: {Rex: {at: C1, statuses: []}, skipped: [no_ap]}
  - {Ann: pass, Rex: move D1; move E1}
    # then: {Rex: {at: E1}}
---
# Enraged, she first hits the nearest, an ally, with HOT 2 + 1, and then follows her order. It lasts a turn.
# covers: enraged, 22, 25
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, statuses: [enraged]}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: G1}
dice: [6,6,1, 1]
rounds:
  - {Ann: move B1, Bea: pass, Rex: pass}
    # then: {Bea: {hp: 3}, Ann: {at: B1, statuses: []}}
---
# Enraged outranks taunted.
# covers: enraged, taunted, 25
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, statuses: [enraged, taunted], taunted_by: Rex}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: D1}
dice: [6,1,1, 1]
rounds:
  - {Ann: pass, Bea: pass, Rex: pass}
    # then: {Bea: {hp: 4}, Rex: {hp: 9}, Ann: {at: A1}}
---
# Frightened takes 2 from HOT for one turn.
# covers: frightened
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 4, cool: 2, style: 2, at: A1, statuses: [frightened]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1, 6,6,6,6, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 7}, Ann: {statuses: []}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 3}}
---
# Knocked down after ordering, he stands up first, and the last step drops out.
# covers: prone, 6
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 1,1, 6,1, 1,1]
rounds:
  - {Ann: special Rex prone, Rex: attack Ann; move C1; move D1}
    # then: {Rex: {at: C1, statuses: []}, Ann: {hp: 5}, skipped: [no_ap]}
---
# Prone lasts until he stands; meanwhile he defends, eats and shouts as usual.
# covers: prone, 23
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1, hp: 5, items: [apple]}
dice: [1,1, 1,1, 6, 6,6, 6,1]
rounds:
  - {Ann: special Rex prone, Rex: use apple; threat Ann}
    # then: {Rex: {hp: 7, statuses: [prone]}, Ann: {statuses: [frightened]}}
  - {Ann: pass, Rex: pass}
  - {Ann: punch Rex, Rex: pass}
    # then: {Rex: {hp: 6, statuses: [prone]}}
---
# Inspired adds 1 to HOT for two turns.
# covers: inspired
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, statuses: [inspired]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1,1, 1,1, 6,1,1, 1,1, 6,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Ann: {statuses: [inspired]}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Ann: {statuses: []}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 6}}
---
# A pool stays within 1 to 5: inspired HOT 5 rolls 5, and stunned COOL 1 rolls 1.
# covers: 15
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 5, cool: 2, style: 2, at: A1, statuses: [inspired]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 1, style: 0, max_hp: 9, at: B1, statuses: [stunned]}
dice: [6,1,1,1,1, 1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 8}}
---
# A base of 0 with no bonus rolls nothing.
# covers: 15
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 0, style: 0, max_hp: 9, at: B1}
dice: [6,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 8}}
---
# Different statuses add: HOT 5 - 1 - 2 + 1 is 3.
# covers: 22
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 5, cool: 2, style: 2, at: A1, statuses: [stunned, frightened, inspired]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 8}}
---
# The same status refreshes and does not add: COOL 3 loses only 1, and the turn left becomes two.
# covers: 22
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: chain}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 3, style: 0, max_hp: 9, at: B1, statuses: {stunned: 1}}
dice: [1,1, 1,1]
rounds:
  - {Ann: special Rex, Rex: pass}
    # then: {Rex: {statuses: [stunned]}}
  - {Ann: pass, Rex: pass}
    # then: {Rex: {statuses: []}}
---
# Taunted, she goes on with her order if the taunter is too far to get to.
# covers: taunted, 25
system: brawl
map: |
  ........
  ........
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 1, style: 2, at: A1, statuses: [taunted], taunted_by: Rex}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: H1}
rounds:
  - {Ann: move A2, Rex: pass}
    # then: {Ann: {at: A2, statuses: []}}
