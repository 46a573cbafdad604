# A taunt with 2 successes reaches 2 cells. His COOL 3 drops to 1, and he goes for her before his order.
# covers: taunt, taunted, 25, 26
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: C2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 3, style: 0, max_hp: 9, at: C1}
dice: [6,6, 6,1, 1, 6,1, 1,1]
rounds:
  - {Ann: taunt Rex, Bea: attack Rex, Rex: move G1}
    # then: {Ann: {sp: 1, hp: 4}, Rex: {hp: 8, at: G1, statuses: []}}
---
# No successes reach nobody, and the SP is spent all the same.
# covers: taunt, 26
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1]
rounds:
  - {Ann: taunt Rex, Rex: pass}
    # then: {Ann: {sp: 1}, gained: []}
---
# Dominate stuns every enemy within its 2 successes, through a wall, and no ally.
# covers: dominate, 11, 26
system: brawl
map: |
  .#..
  .#..
  ....
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: C3}
  - {name: Tom, side: thugs, npc: true, hot: 2, cool: 1, style: 0, at: D1}
dice: [6,6]
rounds:
  - {Ann: dominate, Bea: pass, Rex: pass, Sid: pass, Tom: pass}
    # then: {gained: [Rex stunned, Sid stunned], Ann: {sp: 1}}
---
# A threat frightens one enemy: his HOT 3 rolls 1 die.
# covers: threat
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 3, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2}
dice: [6,1, 6, 1,1]
rounds:
  - {Ann: threat Rex, Rex: attack Ann, Sid: pass}
    # then: {gained: [Rex frightened], Ann: {hp: 4}}
---
# One success does not carry 2 cells.
# covers: threat, 26
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C1}
dice: [6,1]
rounds:
  - {Ann: threat Rex, Rex: pass}
    # then: {gained: [], Ann: {sp: 1}}
---
# ORA inspires allies within STYLE cells with no roll, but not the one who shouts.
# covers: ora, 26
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: C3}
  - {name: Cal, side: heroes, hot: 2, cool: 1, style: 0, at: D1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: ora, Bea: pass, Cal: pass, Rex: pass}
    # then: {gained: [Bea inspired], Ann: {sp: 1}}
---
# Bea uses Ann's 2 successes, rolled once, against both attacks. They are gone after Ann's next turn.
# covers: watch_out, 29
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2}
dice: [6,6, 6,6, 1, 6,6, 1, 6,6, 1]
rounds:
  - {Ann: watch_out Bea, Bea: pass, Rex: attack Bea, Sid: attack Bea}
    # then: {Bea: {hp: 5}}
  - {Ann: pass, Bea: pass, Rex: attack Bea, Sid: pass}
    # then: {Bea: {hp: 3}}
---
# Ann's advice ends when she falls, so Bea meets Sid's 2 successes with none.
# covers: watch_out, 29
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2}
dice: [6,6, 6,1, 1,1, 6,6, 1]
rounds:
  - {Ann: watch_out Bea, Bea: pass, Rex: attack Ann, Sid: attack Bea}
    # then: {Ann: {condition: down}, Bea: {hp: 3}}
---
# Her own successes count if they are better.
# covers: watch_out, 29
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 6,6, 6]
rounds:
  - {Ann: watch_out Bea, Bea: pass, Rex: attack Bea}
    # then: {Bea: {hp: 4}}
---
# A flurry waits for an attack, and rolls twice against one defence, with the weapon once: 2 + 1 + 2 against
# 1.
# covers: flurry, 28
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 6,1, 6,1, 1,1, 1,1]
rounds:
  - {Ann: flurry, Rex: pass}
    # then: {Ann: {sp: 1}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 5}, Ann: {weapon: bat 4}}
  - {Ann: attack Rex, Rex: pass}
    # then: {Rex: {hp: 3}}
---
# A flurry doubles whichever pool the attack uses: here COOL 3.
# covers: flurry, dirty_trick, 28
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 3, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1,1, 6,1,1, 1,1, 1]
rounds:
  - {Ann: flurry; dirty_trick Rex, Rex: pass}
    # then: {Rex: {hp: 7}, Ann: {sp: 0}}
---
# A running strike is one action: a run of 3, then 1 + 2 damage and a shock.
# covers: running_strike, 27
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 1, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: E1}
dice: [6,1, 1,1]
rounds:
  - {Ann: running_strike Rex; move D2, Rex: pass}
    # then: {Ann: {at: D2, sp: 1, weapon: bat 4}, Rex: {hp: 6}, gained: [Rex shocked]}
---
# The run counts as a walk: after walking up and running, he has none left, whatever AP he has.
# covers: running_strike, 27
system: brawl
map: |
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: C1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 4, style: 1, max_hp: 9, at: A1}
dice: [1,1, 1,1]
rounds:
  - {Ann: move G1, Rex: running_strike Ann; move A1}
    # then: {Rex: {at: F1}, skipped: [no_walks]}
---
# A dirty trick attacks with COOL 3 and deals its damage; the 2 means stunned.
# covers: dirty_trick, 14, 27
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 3, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6,1, 6,1, 2]
rounds:
  - {Ann: dirty_trick Rex, Rex: pass}
    # then: {Rex: {hp: 8}, gained: [Rex stunned]}
---
# A dirty trick attacks with COOL 3 and deals its damage; the 3 means prone.
# covers: dirty_trick, 14, 27
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 3, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6,1, 6,1, 3]
rounds:
  - {Ann: dirty_trick Rex, Rex: pass}
    # then: {Rex: {hp: 8}, gained: [Rex prone]}
---
# A dirty trick attacks with COOL 3 and deals its damage; the 5 means shocked.
# covers: dirty_trick, 14, 27
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 3, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6,1, 6,1, 5]
rounds:
  - {Ann: dirty_trick Rex, Rex: pass}
    # then: {Rex: {hp: 8}, gained: [Rex shocked]}
---
# A shoulder throw is unopposed and harmless: 2 successes send him 2 cells, prone.
# covers: shoulder_throw, 27
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6]
rounds:
  - {Ann: shoulder_throw Rex, Rex: pass}
    # then: {Rex: {at: D1, hp: 9, statuses: [prone]}, Ann: {sp: 1}}
---
# He stops before the first blocked cell.
# covers: shoulder_throw, 27
system: brawl
map: |
  ...o...
fighters:
  - {name: Ann, side: heroes, hot: 3, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6,6]
rounds:
  - {Ann: shoulder_throw Rex, Rex: pass}
    # then: {Rex: {at: C1}}
---
# She may prefer to drop him on the spot.
# covers: shoulder_throw, 7
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, prefers: {throw: 0}}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6]
rounds:
  - {Ann: shoulder_throw Rex, Rex: pass}
    # then: {Rex: {at: B1, statuses: [prone]}}
---
# With no success nothing happens.
# covers: shoulder_throw, 26
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1]
rounds:
  - {Ann: shoulder_throw Rex, Rex: pass}
    # then: {Rex: {at: B1, statuses: []}, Ann: {sp: 1}}
---
# One attack on one enemy a turn: after the blow that her taunt forces, he can neither throw nor hit her.
# covers: 17, 27
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1}
dice: [6,1, 1,1, 1,1, 6,1, 1,1, 1,1]
rounds:
  - {Ann: taunt Rex, Rex: shoulder_throw Ann}
    # then: {Rex: {sp: 1}, skipped: [already_attacked]}
  - {Ann: taunt Rex, Rex: attack Ann}
    # then: {skipped: [already_attacked]}
---
# A counter defends with HOT 4 and deals its margin: 3 against 0 + 1. It is gone after her next turn.
# covers: counter, 29
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 4, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1, weapon: knuckles}
dice: [1,1, 6,6,6,1, 1,1, 6,6]
rounds:
  - {Ann: counter, Rex: attack Ann}
    # then: {Rex: {hp: 7}, Ann: {hp: 7}}
  - {Ann: pass, Rex: attack Ann}
    # then: {Rex: {hp: 7}}
---
# A counter does not reach an attacker 2 cells away.
# covers: counter, 29
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 4, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C1, weapon: chain}
dice: [1,1, 6,6,6,6]
rounds:
  - {Ann: counter, Rex: attack Ann}
    # then: {Rex: {hp: 9}}
---
# A block stops the blow, but adds nothing to a counter: 1 + 2 against 2.
# covers: counter, 29
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,6, 6,1]
rounds:
  - {Ann: counter, Rex: attack Ann}
    # then: {Rex: {hp: 9}, Ann: {hp: 5, weapon: bat 4}}
---
# A dodge replaces a counter and defends with STYLE 3. She steps one cell away, never diagonally.
# covers: dodge, 7, 29
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 3, at: B2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C3}
dice: [6,1, 6,6,1]
rounds:
  - {Ann: counter; dodge, Rex: attack Ann}
    # then: {Ann: {at: B1, hp: 5}, Rex: {hp: 9}}
---
# Equal successes give no step.
# covers: dodge
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: B2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C3}
dice: [6,1, 6,1]
rounds:
  - {Ann: dodge, Rex: attack Ann}
    # then: {Ann: {at: B2, hp: 5}}
---
# A butterfly waits through a miss. After a hit she steps 3 cells away, and still has both walks.
# covers: butterfly, 28
system: brawl
map: |
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: C1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 1,1, 6,1, 1,1]
rounds:
  - {Ann: butterfly; attack Rex, Rex: pass}
    # then: {Ann: {at: C1}}
  - {Ann: attack Rex; move G1; move F1, Rex: pass}
    # then: {Ann: {at: F1}, Rex: {hp: 8}, skipped: []}
---
# Away is as far as 3 cells take her.
# covers: butterfly, 7
system: brawl
map: |
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: C1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1]
rounds:
  - {Ann: butterfly; attack Rex, Rex: pass}
    # then: {Ann: {at: F1}}
---
# The GM may narrow the players' list; an NPC under orders uses any move.
# covers: 2
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1}
options: {knows: [dodge]}
dice: [6]
rounds:
  - {Ann: dodge, Rex: threat Ann}
    # then: {Ann: {knows: [dodge], statuses: [frightened]}}
---
# Nobody is thrown between two blocked cells either.
# covers: shoulder_throw, 11
system: brawl
map: |
  ...
  ..o
  .o.
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B2}
dice: [6,6]
rounds:
  - {Ann: shoulder_throw Rex, Rex: pass}
    # then: {Rex: {at: B2, statuses: [prone]}}
