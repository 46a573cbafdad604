# Players go before NPCs, whatever their COOL; then higher base COOL; then higher STYLE.
# covers: 4
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 1, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Cal, side: heroes, hot: 2, cool: 2, style: 0, at: A3, statuses: [stunned]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 5, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2}
rounds:
  - {Ann: pass, Bea: pass, Cal: pass, Rex: pass, Sid: pass}
    # then: {turns: [Cal, Ann, Bea, Rex, Sid]}
---
# Equals draw lots anew each round: the lower HMAC-SHA256 of “lot:round:name” under the seed goes first.
# covers: 4
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 2, style: 2, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
seed: lots
rounds:
  - {Ann: pass, Bea: pass, Rex: pass}
    # then: {turns: [Bea, Ann, Rex]}
  - {Ann: pass, Bea: pass, Rex: pass}
    # then: {turns: [Ann, Bea, Rex]}
  - {Ann: pass, Bea: pass, Rex: pass}
    # then: {turns: [Ann, Bea, Rex]}
  - {Ann: pass, Bea: pass, Rex: pass}
    # then: {turns: [Ann, Bea, Rex]}
---
# Overdrive drains at the start of a turn and bleeding at its end, so the apple between them saves her.
# covers: 5
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 2, mode: overdrive, statuses: [bleeding], items: [apple]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: use apple, Rex: pass}
    # then: {Ann: {hp: 2, condition: up}}
---
# An attack follows its target to where she has gone. Of the cells beside her, D2 is the cheapest.
# covers: 6, 10
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: A2}
dice: [6,1, 1,1]
rounds:
  - {Ann: move E1, Rex: attack Ann}
    # then: {Rex: {at: D2}, Ann: {hp: 4}}
---
# He walks after her only with AP that no later step needs: one walk, not two, and then the apple.
# covers: 6
system: brawl
map: |
  ............
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: B1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 1, style: 0, max_hp: 9, at: A1, hp: 1, items: [apple]}
rounds:
  - {Ann: move L1, Rex: attack Ann; use apple}
    # then: {Rex: {at: F1, hp: 3}, skipped: [out_of_reach]}
---
# Rest reserves nothing, so he walks as far as he gets.
# covers: 6
system: brawl
map: |
  .............
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: C1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 1, style: 0, max_hp: 9, at: A1}
rounds:
  - {Ann: move M1, Rex: attack Ann; rest}
    # then: {Rex: {at: K1}, skipped: [out_of_reach, no_ap]}
---
# Sid is gone, so Bea's blow goes to Rex, never to Ann.
# covers: 6
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 2}
dice: [6,6, 1, 6,1, 1,1]
rounds:
  - {Ann: attack Sid, Bea: attack Sid, Rex: pass, Sid: pass}
    # then: {Rex: {hp: 8}, Ann: {hp: 5}}
---
# Not if her order attacks Rex anyway. The impossible step costs nothing, so AP is left for her rest.
# covers: 6
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 2, style: 1, at: A2, sp: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2, hp: 2}
dice: [6,6, 1, 6,1, 1,1]
rounds:
  - {Ann: attack Sid, Bea: attack Sid; attack Rex; rest, Rex: pass, Sid: pass}
    # then: {Rex: {hp: 8}, Bea: {sp: 1}, skipped: [target_gone]}
---
# A walk whose cell has been taken ends as near as it can, by the cheapest path.
# covers: 6, 10
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: G2}
rounds:
  - {Ann: move D2, Rex: move D2}
    # then: {Rex: {at: E2}}
---
# A blocked walk goes round: Ann steps into his way, and 4 paces become 6, for a second AP.
# covers: 6, 11
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: C2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 1, style: 1, max_hp: 9, at: A1, sp: 0}
rounds:
  - {Ann: move C1, Rex: move E1; rest}
    # then: {Rex: {at: E1, sp: 0}, skipped: [no_ap]}
---
# A diagonal costs 2: D4 is 6 paces, which take two walks and leave 1 AP for the blow.
# covers: 10
system: brawl
map: |
  .....
  .....
  .....
  .....
  .....
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: E5}
dice: [6,1, 1,1]
rounds:
  - {Ann: move D4; attack Rex, Rex: pass}
    # then: {Ann: {at: D4}, Rex: {hp: 8}, ap_walked: 2}
---
# With Ann on B1 and an obstacle on A2, Rex cannot squeeze out of the corner.
# covers: 11
system: brawl
map: |
  ...
  o..
  ...
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: C1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: A1}
rounds:
  - {Ann: move B1, Rex: move C3}
    # then: {Rex: {at: A1}, skipped: [no_way]}
---
# A downed player is walked over, and there is no free attack on a passer-by.
# covers: 11
system: brawl
map: |
  ....
  #.##
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: B1, hp: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B2}
rounds:
  - {Ann: move D1, Bea: wait, Rex: pass}
    # then: {Ann: {at: D1, hp: 5}}
---
# She cannot be stood on.
# covers: 11
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2, hp: 1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2}
  - {name: Tom, side: thugs, npc: true, hot: 2, cool: 1, style: 0, at: D3}
dice: [6,6, 1]
rounds:
  - {Ann: move G1, Bea: pass, Sid: attack Bea, Tom: move A2}
    # then: {Bea: {condition: down}, Tom: {at: A3}}
---
# With no order she stands up, stops her bleeding, punches and rests. Her bat and apple are spared.
# covers: 8
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 4, style: 2, at: A1, hp: 3, sp: 0, statuses: [prone, bleeding], weapon: bat, items: [apple]}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [6,1, 1,1]
rounds:
  - {Rex: pass}
    # then: {Ann: {hp: 3, sp: 1, statuses: [], weapon: bat 5, items: [apple]}, Rex: {hp: 8}}
---
# She does not walk to anyone.
# covers: 8
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C1}
rounds:
  - {Rex: pass}
    # then: {Ann: {at: A1}}
---
# A plain NPC stands up, walks to the nearest by path, who is not the one behind the wall, and attacks.
# covers: 9
system: brawl
map: |
  .#....
  .#....
  ......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: F1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: C1, statuses: [prone]}
dice: [6,1, 1]
rounds:
  - {Ann: pass, Bea: pass}
    # then: {Bea: {hp: 4}, Ann: {hp: 5}, Rex: {at: E1}}
---
# Of two equally near he first hits the lower STYLE, then the other, once each, and rests.
# covers: 9, 17
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 1, max_hp: 9, at: B1, sp: 0}
dice: [6,6, 1, 6,1, 1,1]
rounds:
  - {Ann: pass, Bea: pass}
    # then: {Bea: {hp: 3}, Ann: {hp: 4}, Rex: {sp: 1}}
---
# A shoulder throw is no attack, so it does not crowd: Bea meets all 3 dice, and Cal 2.
# covers: 18, 27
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
dice: [1,1, 1,1, 1,1,1, 1,1, 1,1]
rounds:
  - {Ann: shoulder_throw Rex, Bea: attack Rex, Cal: attack Rex, Rex: pass}
    # then: {Rex: {hp: 9}}
---
# Rest gives 1 SP however many AP are left, and never more than the maximum.
# covers: 42
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, sp: 0}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rounds:
  - {Ann: rest, Rex: pass}
    # then: {Ann: {sp: 1}}
  - {Ann: rest, Rex: pass}
    # then: {Ann: {sp: 2}}
  - {Ann: rest, Rex: pass}
    # then: {Ann: {sp: 2}}
---
# Ten words are free, even for one who is shocked and has walked. The eleventh needs an AP.
# covers: 43
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: knuckles}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
dice: [1,1, 1,1, 1,1, 1,1]
rounds:
  - {Ann: special Rex, Rex: move B2; say "one two three four five six seven eight nine ten"}
    # then: {skipped: [], said: [one two three four five six seven eight nine ten]}
  - {Ann: special Rex, Rex: move B1; say "one two three four five six seven eight nine ten eleven"}
    # then: {skipped: [no_ap], said: []}
---
# A stunt costs 1 AP and 1 SP. The GM asks for a STYLE roll, and one success wins Sid over.
# covers: 44
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
  - {name: Sid, side: thugs, npc: true, hot: 2, cool: 1, style: 1, at: B2}
rulings:
  - {round: 1, fighter: Ann, roll: style, who: Sid, side: heroes}
dice: [6,1]
rounds:
  - {Ann: 'stunt: a fiery speech', Rex: pass, Sid: pass}
    # then: {Ann: {sp: 1}, Sid: {side: heroes}}
---
# A failed roll is paid for, and has its own effects.
# covers: 44
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rulings:
  - round: 1
    fighter: Ann
    roll: hot
    against: Rex
    effects: [{who: Rex, damage: 3}]
    failure: [{status: prone}]
dice: [6,1, 6,1]
rounds:
  - {Ann: 'stunt: a leap from the fence', Rex: pass}
    # then: {Ann: {sp: 1, statuses: [prone]}, Rex: {hp: 9}}
---
# An interaction costs no SP. This one heals, moves and gives an item.
# covers: 44
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, hp: 1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rulings:
  - {round: 1, fighter: Ann, heal: 2, move: G3, item: bepsi}
rounds:
  - {Ann: 'interact: climbs into the kiosk', Rex: pass}
    # then: {Ann: {sp: 2, hp: 3, at: G3, items: [bepsi]}}
---
# A refused stunt, and one with no ruling, cost nothing.
# covers: 44
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
rulings:
  - {round: 1, fighter: Ann, refuse: true}
rounds:
  - {Ann: 'stunt: flies', Rex: pass}
    # then: {Ann: {sp: 2}, skipped: [refused]}
  - {Ann: 'stunt: flies', Rex: pass}
    # then: {Ann: {sp: 2}, skipped: [no_ruling]}
---
# An interaction that the map lists needs no GM, and works once.
# covers: 44
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 1, style: 1, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: B1}
gm: false
interactions:
  - {name: hydrant, at: B2, cells: [B1, C1], damage: 2, status: prone}
rounds:
  - {Ann: 'interact: hydrant', Bea: 'interact: hydrant', Rex: pass}
    # then: {Rex: {hp: 7, statuses: [prone]}, skipped: [used_up]}
---
# Knocked down, he has one AP too few: he still walks up, but the apple keeps its AP and the blow drops out.
# covers: 6
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1, weapon: bat}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, max_hp: 9, at: A2, hp: 1, items: [apple]}
dice: [1,1, 1,1]
rounds:
  - {Ann: special Rex prone; move D1, Rex: attack Ann; use apple}
    # then: {Rex: {at: C2, hp: 3}, skipped: [no_ap]}
---
# A detour gets no AP that a later step needs: he ends one cell short, and eats.
# covers: 6
system: brawl
map: |
  .......
  .......
  .......
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: C2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 1, style: 0, max_hp: 9, at: A1, hp: 1, items: [apple]}
rounds:
  - {Ann: move C1, Rex: move E1; use apple}
    # then: {Rex: {at: D1, hp: 3}}
---
# Words are still said after a yield, and after the blow that ends the fight.
# covers: 43
system: brawl
map: |
  ..
  ..
fighters:
  - {name: Ann, side: heroes, hot: 2, cool: 2, style: 2, at: A1}
  - {name: Bea, side: heroes, hot: 2, cool: 3, style: 2, at: A2}
  - {name: Rex, side: thugs, npc: true, hot: 2, cool: 2, style: 0, hp: 1, at: B1}
dice: [6,1, 1,1]
rounds:
  - {Bea: yield; say "Enough", Ann: attack Rex; say "Stay down", Rex: say "Never"}
    # then: {ending: [heroes, knockout], said: [Enough, Stay down]}
