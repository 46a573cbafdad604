# An apple gives 2 HP, and never more than the maximum.
# covers: apple
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 2, items: [apple, apple]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: use apple, Rex: pass}
    # then: {Ann: {hp: 4, items: [apple]}}
  - {Ann: use apple, Rex: pass}
    # then: {Ann: {hp: 5, items: []}}
---
# A chicken gives 3 HP, here to an adjacent ally.
# covers: chicken, 12
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, items: [chicken]}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: use chicken Bea, Bea: pass, Rex: pass}
    # then: {Bea: {hp: 4}, Ann: {items: []}}
---
# A turkey gives all HP.
# covers: turkey
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 5, cool: 2, style: 2, at: A1, hp: 1, items: [turkey]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: use turkey, Rex: pass}
    # then: {Ann: {hp: 8, items: []}}
---
# Bepsi gives 1 SP.
# covers: bepsi
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, sp: 0, items: [bepsi]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: use bepsi, Rex: pass}
    # then: {Ann: {sp: 1, items: []}}
---
# Tape mends a broken weapon by 1.
# covers: tape, 19
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat, durability: 0, items: [tape]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: use tape, Rex: pass}
    # then: {Ann: {weapon: bat 1, items: []}}
---
# An item that would do nothing is kept: tape goes no further than the maximum, nor does food.
# covers: 6, 19
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat, items: [tape, apple]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: use tape; use apple, Rex: pass}
    # then: {Ann: {weapon: bat 5, items: [tape, apple]}, skipped: [no_effect, no_effect]}
---
# She takes from the next cell. A new weapon drops the old one, and a fourth item stays where it is.
# covers: 3, 12
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat, items: [apple, apple, tape]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
loot: {A2: chain, B2: bepsi}
rounds:
  - {Ann: take A2; take B2, Rex: pass}
    # then: {Ann: {weapon: chain 4, items: [apple, apple, tape]}, loot: [B2 bepsi, A1 bat], skipped: [hands_full]}
---
# Two cells away is too far to take from, or to feed an ally.
# covers: 12
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, items: [apple]}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A3, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
loot: {C2: tape}
rounds:
  - {Ann: take C2; use apple Bea, Bea: pass, Rex: pass}
    # then: {Ann: {items: [apple]}, skipped: [out_of_reach, out_of_reach]}
---
# A container breaks on one success, not on none, and leaves its loot.
# covers: 13
system: brawl
map: |
  ..
  c.
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
loot: {A2: knife}
dice: [1,1, 4,1]
rounds:
  - {Ann: attack A2, Rex: pass}
    # then: {loot: [], map: ['..', 'c.']}
  - {Ann: attack A2; take A2, Rex: pass}
    # then: {Ann: {weapon: knife 3}, map: ['..', '..']}
---
# Toughness 4 stands 1 + 2 and gives way to 2 + 2. Each try wears the bat.
# covers: 13, 19
system: brawl
map: |
  ..
  o.
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
objects: {A2: {toughness: 4}}
dice: [6,1, 6,6]
rounds:
  - {Ann: attack A2, Rex: pass}
    # then: {map: ['..', 'o.']}
  - {Ann: attack A2, Rex: pass}
    # then: {map: ['..', '..'], Ann: {weapon: bat 3}}
---
# Loot is rolled last. Four things share out only 1 to 4, so the 6 is rolled again.
# covers: 13, 14
system: brawl
map: |
  ..
  c.
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
loot: {A2: Stash}
content:
  loot_tables:
    - {name: Stash, things: [apple, nothing, tape, bat]}
dice: [6,1, 6,3]
rounds:
  - {Ann: attack A2, Rex: pass}
    # then: {loot: [A2 tape]}
