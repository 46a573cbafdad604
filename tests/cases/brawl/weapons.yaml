# Knuckles: 1 + 1 against 0 deals 2. Their special shocks instead of dealing damage.
# covers: knuckles, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knuckles}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1, 6,6, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 7}, Ann: {weapon: knuckles 6}}
  - {Ann: special Rex, Rex: move C1; move D1}
    # then: {Rex: {hp: 7, at: C1}, Ann: {weapon: knuckles 5}, skipped: [no_ap]}
---
# Wraps are primed with no roll or wear, wait through a miss (0 + 1 against 1), then deal 1 + 1 and the
# status, once.
# covers: wraps, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: wraps}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 6,1, 6,1, 1,1, 6,1, 1,1]
rounds:
  - {Ann: special prone; attack Rex, Rex: pass}
    # then: {Rex: {hp: 9, statuses: []}, Ann: {weapon: wraps 5}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 7, statuses: [prone]}, Ann: {weapon: wraps 4}}
  - {Ann: pass, Rex: stand}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 5, statuses: []}}
---
# Wraps block for 1 and cost no AP: 2 against 0 + 1 deals 1.
# covers: wraps, 21
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: wraps}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1]
rounds:
  - {Ann: pass, Rex: attack Ann}
    # then: {Ann: {hp: 4, weapon: wraps 5}}
---
# A knife: 1 + 2 against 1 deals 2. Its special makes him bleed, which costs 1 at the end of his turn.
# covers: knife, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knife}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 6,1, 1,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 7}, Ann: {weapon: knife 2}}
  - {Ann: special Rex, Rex: pass}
    # then: {Rex: {hp: 6, statuses: [bleeding]}, Ann: {weapon: knife 1}}
---
# A knife flies COOL cells, wears by 1 and lands on the target's cell, where he can take it.
# covers: knife, 19, 21
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knife}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C3}
dice: [6,1, 1,1]
rounds:
  - {Ann: throw Rex, Rex: pass}
    # then: {Rex: {hp: 6}, Ann: {at: A1, weapon: null}, loot: [C3 knife]}
  - {Ann: pass, Rex: take C3}
    # then: {Rex: {weapon: knife 2}, loot: []}
---
# The range is the current COOL: stunned, she has 1, and must walk up first.
# covers: 21
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knife, statuses: [stunned]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C1}
dice: [6, 1,1]
rounds:
  - {Ann: throw Rex, Rex: pass}
    # then: {Ann: {at: B1}, Rex: {hp: 6}}
---
# A knife does not block.
# covers: 21
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knife}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1]
rounds:
  - {Ann: pass, Rex: attack Ann}
    # then: {Ann: {hp: 3, weapon: knife 3}}
---
# A bat: 2 + 2 against 1 deals 3. Its special knocks down on request, and shocks by default.
# covers: bat, 7, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 6,1, 1,1, 1,1, 1,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 6}, Ann: {weapon: bat 4}}
  - {Ann: special Rex prone, Rex: pass}
    # then: {Rex: {hp: 6, statuses: [prone]}}
  - {Ann: special Rex, Rex: pass}
    # then: {gained: [Rex shocked], Ann: {weapon: bat 2}}
---
# A bat blocks for 2 when that lessens damage, and is spared when the dice are enough.
# covers: bat, 7, 19
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1, 6,1, 6,1]
rounds:
  - {Ann: pass, Rex: attack Ann}
    # then: {Ann: {hp: 5, weapon: bat 4}}
  - {Ann: pass, Rex: attack Ann}
    # then: {Ann: {hp: 5, weapon: bat 4}}
---
# Against a special it blocks only if that averts the status: not against 2 + 1, but against 1 + 1.
# covers: 7
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: knuckles}
dice: [6,6, 1,1, 6,1, 1,1]
rounds:
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {statuses: [shocked], weapon: bat 5}}
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {statuses: [], weapon: bat 4}}
---
# She may prefer never to block.
# covers: 7
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat, prefers: {block: never}}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1]
rounds:
  - {Ann: pass, Rex: attack Ann}
    # then: {Ann: {hp: 3, weapon: bat 5}}
---
# A shinai: 1 + 1 deals 2. Its special pushes him one cell and stuns.
# covers: shinai, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: shinai}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1, 6,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 7}, Ann: {weapon: shinai 3}}
  - {Ann: special Rex, Rex: pass}
    # then: {Rex: {hp: 7, at: C1, statuses: [stunned]}}
---
# A push with no room still stuns. A shinai blocks for 1: a stunned 1 against 0 + 1.
# covers: shinai, 21
system: brawl
map: |
  ..#
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: shinai}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1, 6, 1,1]
rounds:
  - {Ann: special Rex, Rex: attack Ann}
    # then: {Rex: {at: B1, statuses: [stunned]}, Ann: {hp: 5, weapon: shinai 2}}
---
# A bokken: 0 + 3 against 1 deals 2. Primed, it meets no defence, deals 1 + 3 and breaks.
# covers: bokken, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bokken}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 6,1, 6,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 7}, Ann: {weapon: bokken 2}}
  - {Ann: special; attack Rex, Rex: pass}
    # then: {Rex: {hp: 3}, Ann: {weapon: bokken 0}}
---
# The primed bokken also passes a counter and a weapon that would block.
# covers: bokken, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bokken}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1, weapon: bat}
dice: [1,1]
rounds:
  - {Ann: special, Rex: counter}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 6, weapon: bat 5}, Ann: {hp: 5}}
---
# A chain reaches 2 cells: 1 + 2 deals 3. Its special stuns.
# covers: chain, 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: chain}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C3}
dice: [6,1, 1,1, 1,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 6}, Ann: {at: A1, weapon: chain 3}}
  - {Ann: special Rex, Rex: pass}
    # then: {Rex: {hp: 6, statuses: [stunned]}}
---
# An object stops a chain, so she steps to A2 and then B2: the line from A2 to C1 still crosses B1.
# covers: 11
system: brawl
map: |
  .o.
  ...
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: chain}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C1}
dice: [1,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Ann: {at: B2}, Rex: {hp: 7}}
---
# A line that only touches an object's corner is clear.
# covers: 11
system: brawl
map: |
  .o.
  o..
  ...
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: chain}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C3}
dice: [1,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Ann: {at: A1}, Rex: {hp: 7}}
---
# An improvised weapon deals its 1 + 2 in full, and vanishes. Thrown, it leaves nothing.
# covers: improvised, 19
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: improvised}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
loot: {A2: improvised}
dice: [6,1, 1,1, 1,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 6}, Ann: {weapon: null}}
  - {Ann: take A2; throw Rex, Rex: pass}
    # then: {Rex: {hp: 4}, Ann: {weapon: null}, loot: []}
---
# The improvised weapon's special on a 1: enraged.
# covers: improvised, 14
system: brawl
map: |
  ..
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: improvised}
dice: [1,1, 1,1, 1]
rounds:
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {hp: 5, statuses: [enraged]}}
---
# The improvised weapon's special on a 2: frightened.
# covers: improvised, 14
system: brawl
map: |
  ..
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: improvised}
dice: [1,1, 1,1, 2]
rounds:
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {hp: 5, statuses: [frightened]}}
---
# The improvised weapon's special on a 3: stunned.
# covers: improvised, 14
system: brawl
map: |
  ..
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: improvised}
dice: [1,1, 1,1, 3]
rounds:
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {hp: 5, statuses: [stunned]}}
---
# The improvised weapon's special on a 4: shocked.
# covers: improvised, 14
system: brawl
map: |
  ..
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: improvised}
dice: [1,1, 1,1, 4]
rounds:
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {hp: 5, statuses: [shocked]}}
---
# The improvised weapon's special on a 5: prone.
# covers: improvised, 14
system: brawl
map: |
  ..
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: improvised}
dice: [1,1, 1,1, 5]
rounds:
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {hp: 5, statuses: [prone]}}
---
# The improvised weapon's special on a 6: bleeding.
# covers: improvised, 14
system: brawl
map: |
  ..
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: improvised}
dice: [1,1, 1,1, 6]
rounds:
  - {Ann: pass, Rex: special Ann}
    # then: {Ann: {hp: 5, statuses: [bleeding]}}
---
# A special that misses draws no status, and still wears the weapon.
# covers: 14, 19
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: improvised}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 6,6]
rounds:
  - {Ann: special Rex, Rex: pass}
    # then: {Rex: {statuses: []}, Ann: {weapon: null}}
---
# The use that breaks a weapon counts in full; after it she fights bare-handed. A punch spares a weapon.
# covers: 19
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat, durability: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1, 6,1, 1,1, 6,1, 1,1]
rounds:
  - {Ann: punch Rex, Rex: pass}
    # then: {Rex: {hp: 8}, Ann: {weapon: bat 1}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 5}, Ann: {weapon: bat 0}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 4}, Ann: {weapon: bat 0}}
---
# A campaign's own weapon is made of the same effects: reach 3, and a push of 2 that knocks down.
# covers: 20
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: Шест}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: D1}
content:
  weapons:
    - {name: {en: Pole, ru: Шест}, damage: 1, durability: 2, reach: 3, special: {push: 2, statuses: [prone]}}
dice: [1,1, 1,1]
rounds:
  - {Ann: special Rex, Rex: pass}
    # then: {Ann: {at: A1, weapon: Pole 1}, Rex: {at: F1, hp: 9, statuses: [prone]}}
---
# A dirty trick is the attack that primed wraps wait for: 1 + 1 against 0 deals 2, with both statuses.
# covers: wraps, dirty_trick, 20, 27
system: brawl
map: ..
fighters:
  - {name: Ann, side: heroes, hot: 1, cool: 2, style: 2, at: A1, weapon: wraps}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1, 1]
rounds:
  - {Ann: special prone; dirty trick Rex, Rex: pass}
    # then: {Rex: {hp: 7, statuses: [stunned, prone]}, Ann: {weapon: wraps 5}}
