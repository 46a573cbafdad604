# Damage equal to his HP is no Overkill. An NPC with no Continue leaves the board.
# covers: 30, 32
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,1, 1]
rounds:
  - {Ann: attack Sid; move B2, Rex: pass, Sid: pass}
    # then: {Sid: {condition: out}, Ann: {hp: 1, at: B2}}
---
# Hurt, she recovers 1 HP and 1 SP by default.
# covers: recover, 7, 30
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1, sp: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,6, 1]
rounds:
  - {Ann: attack Sid, Rex: pass, Sid: pass}
    # then: {Ann: {hp: 2, sp: 1}}
---
# Unhurt, she frightens the enemies within 2 cells.
# covers: frighten, 7, 30
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C3}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
  - {name: Tom, side: thugs, npc: true, hot: 2, cool: 1, style: 0, at: D1}
dice: [6,6, 1]
rounds:
  - {Ann: attack Sid, Rex: pass, Sid: pass, Tom: pass}
    # then: {gained: [Rex frightened]}
---
# With no enemy near, she inspires the allies within 2 cells, for one turn.
# covers: inspire, 7, 30
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: C3}
  - {name: Cal, side: heroes, hot: 2, cool: 1, style: 0, at: D1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: D3}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,6, 1, 6,1,1, 1,1]
rounds:
  - {Ann: attack Sid, Bea: attack Rex, Cal: pass, Rex: pass, Sid: pass}
    # then: {gained: [Bea inspired], Bea: {statuses: []}}
---
# Power adds 1 HOT to her next attack only.
# covers: power, 30
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,6, 1, 6,1,1, 1,1, 6,1, 1,1]
rounds:
  - {Ann: overkill power; attack Sid; attack Rex, Rex: pass, Sid: pass}
    # then: {Rex: {hp: 8}, gained: []}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 7}}
---
# With nobody near, the default is power. It waits for her next turn.
# covers: power, 7, 30
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: E1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,6, 1, 6,1,1, 1,1]
rounds:
  - {Ann: attack Sid, Rex: pass, Sid: pass}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 8}}
---
# After that turn it has lapsed.
# covers: power, 30
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,6, 1, 6,1, 1,1]
rounds:
  - {Ann: overkill power; attack Sid, Rex: pass, Sid: pass}
  - {Ann: pass, Rex: pass}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 8}}
---
# Stylin': the flurry's SP and both AP come back. They go to Rex, who is in reach, and then to rest.
# covers: 31
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 1, style: 2, at: A1, sp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,1, 1,1, 1, 6,1, 1,1]
rounds:
  - {Ann: flurry; attack Sid, Rex: pass, Sid: pass}
    # then: {Sid: {condition: out}, Rex: {hp: 8}, Ann: {sp: 2}}
---
# Stylin' and Overkill come together, also on the last blow of a fight. No status is drawn for the fallen.
# covers: 14, 31, 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1, sp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, hp: 1}
dice: [6,6, 1,1]
rounds:
  - {Ann: dirty_trick Rex, Rex: pass}
    # then: {Ann: {hp: 2, sp: 2}, ending: [heroes, knockout]}
---
# A counter's takedown gives its SP back, and ends the attacker's turn.
# covers: counter, 31
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, hp: 1}
  - {name: Tom, side: thugs, npc: true, hot: 2, cool: 1, style: 0, at: G3}
dice: [1,1, 6,1]
rounds:
  - {Ann: counter, Rex: attack Ann; move G1, Tom: pass}
    # then: {Rex: {condition: out, at: B1}, Ann: {sp: 2}}
---
# An NPC gets neither.
# covers: 31
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1, hp: 5}
dice: [6,6, 1,1]
rounds:
  - {Ann: pass, Rex: dirty_trick Ann}
    # then: {Rex: {hp: 5, sp: 0}, Ann: {condition: down}}
---
# Unless the GM says so.
# covers: 31
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1, hp: 5}
options: {npc_rewards: true}
dice: [6,6, 1,1]
rounds:
  - {Ann: pass, Rex: dirty_trick Ann}
    # then: {Rex: {hp: 6, sp: 1}}
---
# A fall clears statuses, the mode and the flurry. Any order then begins with rising, for 1 HP and a
# Continue.
# covers: 32, 33
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 3, at: A1, hp: 2, statuses: [inspired]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1,1, 6,1, 1,1]
rounds:
  - {Ann: mode poser; flurry, Rex: attack Ann}
    # then: {Ann: {condition: down, hp: 0, mode: null, statuses: [], continues: 3}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Ann: {condition: up, hp: 1, continues: 2}, Rex: {hp: 8}}
---
# Raised for 3 AP in her last round, Bea is safe, and returns in the next with 2 HP.
# covers: 33
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, hp: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: pass, Bea: wait, Rex: pass}
  - {Ann: raise Bea, Bea: wait, Rex: pass}
    # then: {Bea: {condition: down, continues: 3}}
  - {Ann: pass, Bea: move A3, Rex: pass}
    # then: {Bea: {condition: up, hp: 2, continues: 2, at: A3}}
---
# An NPC with a Continue stays on the board, and rises by himself in the next round.
# covers: 33
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, hp: 2, continues: 1}
dice: [6,6, 1,1, 1,1, 1,1]
rounds:
  - {Ann: attack Rex}
    # then: {Rex: {condition: down}, ending: null}
  - {Ann: pass}
    # then: {Rex: {condition: up, hp: 1, continues: 0}}
---
# Waiting through the second round after the fall is GAME OVER. The GM can reverse it.
# covers: 34
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
edits:
  - {round: 4, fighter: Bea, condition: up}
dice: [6,6, 1]
rounds:
  - {Ann: pass, Bea: pass, Rex: attack Bea}
  - {Ann: pass, Bea: wait, Rex: pass}
    # then: {Bea: {condition: down}}
  - {Ann: pass, Bea: wait, Rex: pass}
    # then: {Bea: {condition: game_over}}
  - {Ann: pass, Bea: pass, Rex: pass}
    # then: {Bea: {condition: up, hp: 1, continues: 3}}
---
# With no order she stays down, and is then out, having lost nothing.
# covers: 8, 34
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, hp: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: pass, Rex: pass}
    # then: {Bea: {condition: down}}
  - {Ann: pass, Rex: pass}
    # then: {Bea: {condition: out, continues: 3}}
---
# With no Continue left it is GAME OVER, except for Cal, who gave no order in the round of the fall.
# covers: 34
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: G3}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, hp: 1, continues: 0}
  - {name: Cal, side: heroes, hot: 2, cool: 1, style: 0, at: C1, hp: 1, continues: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B2}
dice: [1,1, 1,1, 6,6, 1, 6,6, 1]
rounds:
  - {Ann: pass, Bea: pass, Rex: attack Bea; attack Cal}
  - {Ann: pass, Rex: pass}
  - {Ann: pass, Rex: pass}
    # then: {Bea: {condition: game_over}, Cal: {condition: out}}
---
# A side whose last fighter cannot return is beaten at once, and she is GAME OVER.
# covers: 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1, continues: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1]
rounds:
  - {Ann: pass, Rex: attack Ann; move G1}
    # then: {Ann: {condition: game_over}, Rex: {at: B1}, ending: [thugs, knockout]}
---
# One who can return keeps her side in the fight, until she yields, at no cost.
# covers: 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 1,1]
rounds:
  - {Ann: pass, Rex: attack Ann}
    # then: {ending: null}
  - {Ann: yield, Rex: pass}
    # then: {Ann: {condition: out, continues: 3}, ending: [thugs, yield]}
---
# If no side is left, it is a draw.
# covers: 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1, continues: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, hp: 1}
rulings:
  - {round: 1, fighter: Ann, cells: [A1, B1], damage: 1}
rounds:
  - {Ann: 'stunt: pulls the ceiling down', Rex: pass}
    # then: {ending: [null, knockout]}
---
# With three sides the fight goes on after one is beaten.
# covers: 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: bikers, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 2}
dice: [6,6, 1]
rounds:
  - {Ann: attack Sid, Rex: pass, Sid: pass}
    # then: {Sid: {condition: out}, ending: null}
---
# At the round limit 4 HP of 5 beat 7 of 9.
# covers: 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 4}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, hp: 7}
options: {round_limit: 2}
rounds:
  - {Ann: pass, Rex: pass}
    # then: {ending: null}
  - {Ann: pass, Rex: pass}
    # then: {ending: [heroes, round_limit]}
---
# Three rounds in a row with no player's order abandon the fight.
# covers: 35
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: G1}
rounds:
  - {Rex: pass}
  - {Ann: pass, Rex: pass}
  - {Rex: pass}
  - {Rex: pass}
    # then: {ending: null}
  - {Rex: pass}
    # then: {ending: [null, abandoned]}
---
# Overkill's one turn does not shorten an inspiration that has two left.
# covers: 22, 30
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, statuses: [inspired]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,6, 1]
rounds:
  - {Ann: overkill inspire; attack Sid, Bea: pass, Rex: pass, Sid: pass}
    # then: {Bea: {statuses: [inspired]}}
---
# If the order ends with rest, the AP that came back go to Rex first.
# covers: 31
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, sp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 1}
dice: [6,1, 1,1, 1, 6,1, 1,1]
rounds:
  - {Ann: flurry; attack Sid; rest, Rex: pass, Sid: pass}
    # then: {Rex: {hp: 8}, Ann: {sp: 2}}
---
# Downing an ally is no Overkill, though a Berserk counts it: HOT 2 + 1 + 2, then 2 more.
# covers: berserk, 30, 41
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1, mode: berserk, statuses: [enraged]}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: D1}
dice: [6,6,1,1,1, 1, 6,1,1,1,1,1,1, 1,1]
rounds:
  - {Ann: attack Rex, Bea: pass, Rex: pass}
    # then: {Bea: {condition: down}, Ann: {hp: 1}, Rex: {hp: 8}}
