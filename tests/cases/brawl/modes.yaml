# A Beast lifts an obstacle: damage 3, durability 2, a special that knocks down. Broken, it vanishes.
# covers: beast, lifted, 36, 37
system: brawl
map: |
  ..
  o.
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1, 1,1, 1,1]
rounds:
  - {Ann: mode beast; take A2; attack Rex, Rex: pass}
    # then: {Ann: {sp: 0, mode: beast, weapon: lifted 1}, Rex: {hp: 5}, map: ['..', '..']}
  - {Ann: special Rex, Rex: pass}
    # then: {Rex: {hp: 5, statuses: [prone]}, Ann: {weapon: null}}
---
# COOL 3 defends with 2 dice, then 1, then still 1, and with 3 once the mode is off.
# covers: beast, 37
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 3, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 1,1, 1,1, 1, 1,1, 1, 1,1, 1,1,1]
rounds:
  - {Ann: mode beast, Rex: attack Ann}
  - {Ann: pass, Rex: attack Ann}
  - {Ann: pass, Rex: attack Ann}
  - {Ann: mode off, Rex: attack Ann}
    # then: {Ann: {mode: null, hp: 5}}
---
# Overdrive takes 1 HP at once: 4 are missing, so HOT 5 rolls 9. Next turn 5 are missing, less 1 for the
# turn.
# covers: overdrive, 5, 15, 38
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 5, cool: 2, style: 2, at: A1, hp: 5}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1,1,1,1,1,1,1,1, 1,1, 6,1,1,1,1,1,1,1,1, 1,1]
rounds:
  - {Ann: mode overdrive; attack Rex, Rex: pass}
    # then: {Ann: {hp: 4, sp: 0}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Ann: {hp: 3}, Rex: {hp: 7}}
---
# It gains no other bonus, and ends rather than take the last HP.
# covers: overdrive, 38
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 2}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: mode overdrive, Bea: ora, Rex: pass}
    # then: {Ann: {hp: 1, mode: overdrive, statuses: []}}
  - {Ann: pass, Bea: pass, Rex: pass}
    # then: {Ann: {hp: 1, mode: null}}
---
# Hurt down to 1 HP, he cannot switch it on.
# covers: 38
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 2, max_hp: 9, at: B1, hp: 2}
dice: [6,1, 1,1]
rounds:
  - {Ann: attack Rex, Rex: mode overdrive}
    # then: {Rex: {hp: 1, sp: 2, mode: null}, skipped: [last_hp]}
---
# A Poser attacks and defends with STYLE 4, and takes double after defence: (2 - 1) x 2.
# covers: poser, 39
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 4, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6,1,1, 1,1, 6,6, 6,1,1,1]
rounds:
  - {Ann: mode poser; attack Rex, Rex: attack Ann}
    # then: {Rex: {hp: 7}, Ann: {hp: 3, sp: 2}}
---
# The larger pool is used, here HOT 3. A counter is no attack, so its 2 are not doubled.
# covers: poser, 29, 39
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 3, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1}
dice: [1,1,1, 6,6]
rounds:
  - {Ann: mode poser, Rex: counter}
  - {Ann: attack Rex, Rex: pass}
    # then: {Ann: {hp: 4}}
---
# A Samurai's bat adds 4 and wears by 2. Its block is still 2 and wears by 2. The mode ends with the weapon.
# covers: samurai, 40
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 3, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 1,1, 6,6,6, 1,1, 1,1, 1,1]
rounds:
  - {Ann: mode samurai; attack Rex, Rex: attack Ann}
    # then: {Rex: {hp: 5}, Ann: {hp: 4, weapon: bat 1, mode: samurai}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 1}, Ann: {weapon: bat 0, mode: null}}
---
# Berserk: HOT 4 + 2, and 2 more after a takedown. That turn costs no COOL.
# covers: berserk, 15, 41
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 4, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,1,1,1,1,1, 1, 6,1,1,1,1,1,1,1, 1,1, 1,1, 1,1]
rounds:
  - {Ann: mode berserk; attack Sid; attack Rex, Rex: attack Ann, Sid: pass}
    # then: {Sid: {condition: out}, Rex: {hp: 8}}
---
# With no takedown COOL 2 drops to 0, also after the turn in which she switches it off, and then comes back.
# covers: berserk, 41
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 6,1, 6,1, 1,1]
rounds:
  - {Ann: mode berserk, Rex: attack Ann}
    # then: {Ann: {hp: 4}}
  - {Ann: mode off, Rex: attack Ann}
    # then: {Ann: {hp: 3}}
  - {Ann: pass, Rex: attack Ann}
    # then: {Ann: {hp: 2}}
---
# One mode goes off for 1 AP before another goes on.
# covers: 36
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 4, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: mode poser, Rex: pass}
    # then: {Ann: {sp: 2}}
  - {Ann: mode off; mode beast, Rex: pass}
    # then: {Ann: {mode: beast, sp: 0}}
---
# In Overdrive rage still compels her, but adds no die: HOT 2, and 2 missing HP less 1 for the turn.
# covers: overdrive, enraged, 38
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: improvised}
dice: [1,1, 1,1, 1, 6,1,1, 1,1]
rounds:
  - {Ann: mode overdrive, Rex: special Ann}
    # then: {Ann: {statuses: [enraged]}}
  - {Ann: pass, Rex: pass}
    # then: {Rex: {hp: 8}}
