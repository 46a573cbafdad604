# Exports as a release wrote them. Add to these, and never edit one.
system: duel
gm: false
distance: 10
arena:
  id: swamp
  names:
    en: Swamp
    ru: Болото
  description:
    en: Bog water drags at the legs.
    ru: Ноги вязнут в болотной жиже.
  rules:
    - id: mire
      names:
        en: Mire
        ru: Трясина
      line: low
      time: 3
fighters:
  - name: Ann
    moves: Taekwondo
    stance: 2
    hp: 10
    loadout: |-
      1. Mawashi
      2. Yoko-geri → Ushiro-geri → Sweep → Jump kick → Front kick → Mawashi, alternatively Shuto-uke
      3. Ushiro-geri → Sweep → Front kick → Mawashi
  - name: Bob
    moves: Taekwondo
    stance: 3
    hp: 10
    loadout: |-
      1. Mawashi
      2. Yoko-geri → Ushiro-geri → Sweep → Jump kick → Front kick → Mawashi, alternatively Shuto-uke
      3. Ushiro-geri → Sweep → Jump kick → Front kick → Mawashi
rounds:
  - Ann: close 2, Jump kick → Front kick, block to the end
    Bob: close 4, Ushiro-geri → Sweep, block to the end
  - Ann: change stance to 2, Yoko-geri → Ushiro-geri, block to the end
    Bob: close 1, Front kick → Mawashi, block to the end
  - Ann: dodge straight, Ushiro-geri
    Bob: change stance to 3, Ushiro-geri
# ends: {"dice": 0, "hp": [1, 0]}
---
system: duel
gm: false
distance: 10
arena:
  id: cliff
  names:
    en: Cliff
    ru: Обрыв
  description:
    en: One step back is a long way down.
    ru: Шаг назад — и лететь придётся долго.
  rules:
    - id: edge
      names:
        en: The edge
        ru: Край обрыва
      forbids: [retreat]
  interactions:
    - id: leave_edge
      names:
        en: Step away from the edge
        ru: Отойти от края
        also: [отхожу от края, leave the edge]
      ruling:
        time: 3
        lift: [edge]
fighters:
  - name: Аня
    moves: Тхэквондо
    stance: 2
    hp: 10
    loadout: |-
      1. Маваши
      2. Йоко-гири → Уширо-гири → Подсечка → Удар с подскоком → Сёто-уке → Маваши, альтернативно Фронт-кик
      3. Подсечка → Сёто-уке → Маваши, альтернативно Уширо-гири
  - name: Боря
    moves: Тхэквондо
    stance: 2
    hp: 10
    loadout: |-
      1. Маваши
      2. Йоко-гири → Уширо-гири → Подсечка → Удар с подскоком → Фронт-кик → Маваши, альтернативно Сёто-уке
      3. Подсечка → Фронт-кик → Маваши, альтернативно Уширо-гири
rounds:
  - Аня: уклонение от прямого, Сёто-уке → Маваши
    Боря: сближение на 8, Йоко-гири → Уширо-гири
  - Аня: уклонение от правого, Маваши
    Боря: Подсечка → Фронт-кик, блок до конца раунда
# ends: {"dice": 0, "hp": [0, 6]}
---
system: duel
gm: false
distance: 10
arena:
  id: staircase
  names:
    en: Spiral staircase
    ru: Винтовая лестница
    also: [лестница]
  description:
    en: Narrow steps wind along a wall.
    ru: Узкие ступени вьются вдоль стены.
  rules:
    - id: wall
      names:
        en: The wall
        ru: Стена
      no_dodge: [left]
  interactions:
    - id: jump_down
      names:
        en: Jump down
        ru: Спрыгнуть вниз
        also: [спрыгиваю вниз, спрыгиваю]
      ruling:
        time: 3
        distance_by: 2
        lift: [wall]
fighters:
  - name: Ann
    moves: Taekwondo
    stance: 3
    hp: 10
    loadout: |-
      1. Mawashi
      2. Yoko-geri → Ushiro-geri → Sweep → Shuto-uke → Mawashi, alternatively Front kick
      3. Sweep → Jump kick → Front kick → Mawashi, alternatively Ushiro-geri
  - name: Bob
    moves: Taekwondo
    stance: 3
    hp: 10
    loadout: |-
      1. Mawashi
      2. Jump kick → Yoko-geri → Ushiro-geri → Sweep → Shuto-uke → Mawashi, alternatively Front kick
      3. Ushiro-geri → Sweep → Jump kick → Front kick → Mawashi
rounds:
  - Ann: close 3, Sweep → Jump kick
    Bob: change stance to 1, Mawashi, block to the end
  - Ann: Jump down, Yoko-geri → Ushiro-geri, block to the end
    Bob: change stance to 2, Jump kick → Yoko-geri, block to the end
  - Ann: change stance to 2, Shuto-uke → Mawashi, block to the end
    Bob: close 2, Sweep → Jump kick
  - Ann: Yoko-geri → Ushiro-geri, block to the end
    Bob: dodge low, Front kick, block to the end
# ends: {"dice": 0, "hp": [0, 2]}
---
system: duel
gm: false
distance: 10
arena:
  id: sands
  names:
    en: Sands
    ru: Пески
    also: [песок]
  description:
    en: Dry, fine sand underfoot.
    ru: Под ногами сухой мелкий песок.
  interactions:
    - id: throw_sand
      names:
        en: Throw sand
        ru: Бросить песок в глаза
        also: [бросаю песок в глаза, бросаю песок]
      ruling:
        time: 3
        shock: 4
fighters:
  - name: Аня
    moves: Тхэквондо
    stance: 3
    hp: 10
    loadout: |-
      1. Маваши
      2. Йоко-гири → Подсечка → Сёто-уке → Маваши, альтернативно Фронт-кик
      3. Уширо-гири → Подсечка → Удар с подскоком → Фронт-кик → Маваши
  - name: Боря
    moves: Тхэквондо
    stance: 3
    hp: 10
    loadout: |-
      1. Маваши
      2. Фронт-кик → Маваши, альтернативно Сёто-уке
      3. Уширо-гири → Подсечка → Фронт-кик → Маваши
rounds:
  - Аня: смена стойки на 1, Маваши
    Боря: сближение на 4, Подсечка → Фронт-кик
  - Аня: Маваши
    Боря: Маваши, блок до конца раунда
  - Аня: смена стойки на 3, Подсечка → Удар с подскоком
    Боря: смена стойки на 2, Фронт-кик → Маваши, блок до конца раунда
  - Аня: уклонение от левого, Йоко-гири → Подсечка, блок до конца раунда
    Боря: уклонение от верхнего, Маваши, блок до конца раунда
# ends: {"dice": 0, "hp": [0, 3]}
---
system: brawl
title:
  en: After school
  ru: После уроков
map: |-
  ..c....#
  ........
  ...oo...
  ........
  ........
  .o...o..
  #......c
loot:
  C1: bin
  H7: bin
  D7: improvised
objects:
  D3:
    name:
      en: Bench
      ru: Скамейка
  E3:
    name:
      en: Bench
      ru: Скамейка
  C1:
    name:
      en: Bin
      ru: Урна
  H7:
    name:
      en: Bin
      ru: Урна
  B6:
    name:
      en: Tree
      ru: Дерево
    toughness: unbreakable
    liftable: false
  F6:
    name:
      en: Tree
      ru: Дерево
    toughness: unbreakable
    liftable: false
side_names:
  heroes:
    en: Heroes
    ru: Герои
  gang:
    en: Bullies
    ru: Хулиганы
fighters:
  - hot: 3
    cool: 3
    style: 1
    name: Ann
    side: heroes
    at: A4
  - hot: 3
    cool: 3
    style: 1
    name: Bob
    side: heroes
    at: A3
  - hot: 3
    cool: 3
    style: 1
    name: Cid
    side: heroes
    at: A5
  - npc: punk
    at: G4
    side: gang
    name: Punk
  - npc: runt
    at: H3
    side: gang
    name: Runt
  - npc: punk
    at: G2
    side: gang
    name: Punk 2
  - npc: runt
    at: H5
    side: gang
    name: Runt 2
  - npc: thug
    at: G5
    side: gang
    name: Thug
  - npc: runt
    at: H2
    side: gang
    name: Runt 3
language: en
content:
  npcs:
    - id: runt
      name:
        en: Runt
        ru: Шкет
      hot: 2
      cool: 1
      max_hp: 3
    - id: punk
      name:
        en: Punk
        ru: Задира
      hot: 3
      cool: 2
      max_hp: 4
    - id: thug
      name:
        en: Thug
        ru: Громила
      hot: 4
      cool: 2
  loot_tables:
    - id: bin
      name:
        en: Rubbish bin
        ru: Урна
      things: [apple, apple, chicken, turkey, improvised, tape]
gm: false
seed: yard
rounds:
  - Ann: flurry; attack Runt
    Bob: dirty trick Runt; attack Punk
    Cid: flurry; attack Runt
  - Ann: attack Runt; attack Punk; attack Punk 2; attack Runt 2
    Bob: flurry; attack Runt 3; attack Punk 2
    Cid: attack Punk 2; attack Punk; attack Thug; rest
  - Ann: rise; attack Runt; attack Punk; attack Runt 2; attack Thug
    Bob: attack Runt 2; attack Runt; counter; rest
    Cid: flurry; attack Runt; attack Punk
  - Ann: rise; running strike Thug; move A2; rest
    Bob: running strike Thug; rest
    Cid: rise; attack Thug; move A2; rest
  - Ann: flurry; attack Thug
    Bob: flurry; attack Thug; rest
    Cid: move C6; take improvised D7; attack Thug
# ends: {"dice": 207, "hp": [1, 5, 1, 0, 0, 0, 0, 0, 0]}
---
system: brawl
title:
  en: A short cut
  ru: Короткая дорога
map: |-
  ###c..###..
  .......o...
  ...........
  ....o......
  ........c..
  ..###...###
loot:
  D1: bin
  I5: bin
  F1: knuckles
  G6: bat
  K1: improvised
objects:
  D1:
    name:
      en: Bin
      ru: Урна
  I5:
    name:
      en: Bin
      ru: Урна
  H2:
    name:
      en: Barrel
      ru: Бочка
  E4:
    name:
      en: Barrel
      ru: Бочка
side_names:
  heroes:
    en: Heroes
    ru: Герои
  gang:
    en: Alley rats
    ru: Шпана
fighters:
  - hot: 3
    cool: 3
    style: 1
    name: Аня
    side: heroes
    at: A3
  - hot: 3
    cool: 3
    style: 1
    name: Боря
    side: heroes
    at: A4
  - hot: 3
    cool: 3
    style: 1
    name: Вера
    side: heroes
    at: B3
  - npc: magpie
    at: J3
    side: gang
    name: Барахольщик
  - npc: runt
    at: K4
    side: gang
    name: Шкет
  - npc: pitcher
    at: K2
    side: gang
    name: Метатель
  - npc: runt
    at: J2
    side: gang
    name: Шкет 2
  - npc: magpie
    at: J4
    side: gang
    name: Барахольщик 2
  - npc: punk
    at: K3
    side: gang
    name: Задира
language: ru
content:
  npcs:
    - id: runt
      name:
        en: Runt
        ru: Шкет
      hot: 2
      cool: 1
      max_hp: 3
    - id: punk
      name:
        en: Punk
        ru: Задира
      hot: 3
      cool: 2
      max_hp: 4
    - id: magpie
      name:
        en: Magpie
        ru: Барахольщик
      hot: 2
      cool: 3
      max_hp: 4
      behaviour: scavenger
    - id: pitcher
      name:
        en: Pitcher
        ru: Метатель
      hot: 2
      cool: 3
      max_hp: 3
      weapon: improvised
      behaviour: skirmisher
  loot_tables:
    - id: bin
      name:
        en: Rubbish bin
        ru: Урна
      things: [apple, apple, chicken, turkey, improvised, tape]
gm: false
seed: alley
rounds:
  - Аня: 'иду на E2; беру: Кастеты на F1; Серия ударов; атака: Шкет 2'
    Боря: 'ОРА; атака: Шкет 2'
    Вера: 'иду на E2; беру: Кастеты на F1; атака: Шкет 2'
  - Аня: 'атака: Барахольщик 2; отдых'
    Боря: 'атака: Барахольщик 2; отдых'
    Вера: 'Серия ударов; атака: Барахольщик; атака: Шкет; атака: Шкет 2'
  - Аня: 'Серия ударов; атака: Шкет; атака: Барахольщик 2'
    Боря: 'ОРА; атака: Барахольщик 2; атака: Шкет; атака: Задира'
    Вера: 'возвращаюсь в бой; Серия ударов; атака: Шкет; атака: Барахольщик; атака: Барахольщик 2'
  - Аня: 'атака: Метатель; атака: Задира; иду на H6'
    Боря: 'атака: Метатель; атака: Задира; отдых'
    Вера: 'Серия ударов; атака: Задира; атака: Метатель; иду на H6'
# ends: {"dice": 168, "hp": [1, 5, 2, 0, 0, 0, 0, 0, 0]}
---
system: brawl
title:
  en: The last token
  ru: Последний жетон
map: |-
  .oo.c.oo.
  .........
  .........
  .o.o.o.o.
  .........
  .........
  c.......c
  ###...###
loot:
  E1: vending
  A7: vending
  I7: bin
  A1: improvised
  I1: improvised
objects:
  B1:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  C1:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  G1:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  H1:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  B4:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  D4:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  F4:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  H4:
    name:
      en: Arcade cabinet
      ru: Игровой автомат
    toughness: 2
  E1:
    name:
      en: Vending machine
      ru: Торговый автомат
  A7:
    name:
      en: Vending machine
      ru: Торговый автомат
  I7:
    name:
      en: Bin
      ru: Урна
side_names:
  heroes:
    en: Heroes
    ru: Герои
  gang:
    en: Regulars
    ru: Завсегдатаи
fighters:
  - hot: 3
    cool: 3
    style: 1
    name: Ann
    side: heroes
    at: E8
  - hot: 3
    cool: 3
    style: 1
    name: Bob
    side: heroes
    at: D8
  - hot: 3
    cool: 3
    style: 1
    name: Cid
    side: heroes
    at: F8
  - npc: runt
    at: E2
    side: gang
    name: Runt
  - npc: loudmouth
    at: D1
    side: gang
    name: Loudmouth
  - npc: pitcher
    at: B2
    side: gang
    name: Pitcher
  - npc: punk
    at: F2
    side: gang
    name: Punk
  - npc: thug
    at: C2
    side: gang
    name: Thug
  - npc: pitcher
    at: H2
    side: gang
    name: Pitcher 2
  - npc: biker
    at: D2
    side: gang
    name: Biker
language: en
content:
  npcs:
    - id: runt
      name:
        en: Runt
        ru: Шкет
      hot: 2
      cool: 1
      max_hp: 3
    - id: punk
      name:
        en: Punk
        ru: Задира
      hot: 3
      cool: 2
      max_hp: 4
    - id: thug
      name:
        en: Thug
        ru: Громила
      hot: 4
      cool: 2
    - id: pitcher
      name:
        en: Pitcher
        ru: Метатель
      hot: 2
      cool: 3
      max_hp: 3
      weapon: improvised
      behaviour: skirmisher
    - id: biker
      name:
        en: Biker
        ru: Байкер
      hot: 3
      cool: 2
      max_hp: 5
      weapon: chain
    - id: loudmouth
      name:
        en: Loudmouth
        ru: Заводила
      hot: 2
      cool: 2
      style: 3
      max_hp: 4
      knows: [ora, taunt]
      behaviour: cheerleader
  loot_tables:
    - id: bin
      name:
        en: Rubbish bin
        ru: Урна
      things: [apple, apple, chicken, turkey, improvised, tape]
    - id: vending
      name:
        en: Vending machine
        ru: Торговый автомат
      things: [bepsi, bepsi, apple]
gm: false
seed: arcade
rounds:
  - Ann: running strike Runt; attack Punk; attack Biker
    Bob: flurry; attack Biker
    Cid: flurry; attack Runt
  - Ann: move H2; take improvised I1; attack Punk
    Bob: move B2; take improvised A1; attack Biker
    Cid: flurry; attack Punk; attack Biker; move E6
  - Ann: flurry; attack Loudmouth; rest
    Bob: rise; attack Pitcher 2; attack Pitcher; rest
    Cid: attack Pitcher; attack Pitcher 2; move I1
  - Ann: flurry; attack Pitcher 2; move H2
    Bob: flurry; attack Pitcher 2; attack Pitcher; move G3
    Cid: attack Pitcher 2; rest
  - Ann: flurry; attack Thug; move G7
    Bob: rise; ora; attack Thug; move F8
    Cid: flurry; attack Thug; rest
# ends: {"dice": 184, "hp": [6, 1, 4, 0, 0, 0, 0, 0, 0, 0]}
---
system: brawl
title:
  en: The kendo club
  ru: Клуб кендо
map: |-
  #.......#
  .........
  ..o...o..
  c.......c
  .........
  ..o...o..
  .........
  c.......c
loot:
  A4: locker
  I4: locker
  A8: locker
  I8: locker
  E5: wraps
objects:
  A4:
    name:
      en: Locker
      ru: Шкафчик
  I4:
    name:
      en: Locker
      ru: Шкафчик
  A8:
    name:
      en: Locker
      ru: Шкафчик
  I8:
    name:
      en: Locker
      ru: Шкафчик
  C3:
    name:
      en: Vaulting horse
      ru: Гимнастический козёл
  G3:
    name:
      en: Vaulting horse
      ru: Гимнастический козёл
  C6:
    name:
      en: Vaulting horse
      ru: Гимнастический козёл
  G6:
    name:
      en: Vaulting horse
      ru: Гимнастический козёл
side_names:
  heroes:
    en: Heroes
    ru: Герои
  gang:
    en: Kendo club
    ru: Клуб кендо
fighters:
  - hot: 3
    cool: 3
    style: 1
    name: Аня
    side: heroes
    at: E8
  - hot: 3
    cool: 3
    style: 1
    name: Боря
    side: heroes
    at: D8
  - hot: 3
    cool: 3
    style: 1
    name: Вера
    side: heroes
    at: F8
  - npc: captain
    at: E1
    side: gang
    name: Капитан
  - npc: kendoka
    at: D2
    side: gang
    name: Кендоист
  - npc: runt
    at: B1
    side: gang
    name: Шкет
  - npc: kendoka
    at: F2
    side: gang
    name: Кендоист 2
  - npc: runt
    at: H1
    side: gang
    name: Шкет 2
language: ru
content:
  npcs:
    - id: runt
      name:
        en: Runt
        ru: Шкет
      hot: 2
      cool: 1
      max_hp: 3
    - id: kendoka
      name:
        en: Kendoka
        ru: Кендоист
      hot: 3
      cool: 3
      style: 1
      max_hp: 5
      weapon: shinai
      knows: [running_strike, counter]
      behaviour: boss
    - id: captain
      name:
        en: Captain
        ru: Капитан
      hot: 3
      cool: 3
      style: 3
      max_hp: 8
      weapon: shinai
      items: [tape]
      knows: [samurai, running_strike, counter]
      behaviour: boss
  loot_tables:
    - id: locker
      name:
        en: Sports locker
        ru: Спортивный шкафчик
      things: [wraps, wraps, bat, shinai, shinai, bokken]
gm: false
seed: gym
rounds:
  - Аня: 'иду на E6; беру: Обмотки на E5; Серия ударов; атака: Шкет'
    Боря: 'иду на D6; беру: Обмотки на E5; Серия ударов; атака: Шкет'
    Вера: 'иду на F6; беру: Обмотки на E5; Серия ударов; атака: Шкет 2'
  - Аня: 'атака: Кендоист; иду на H7; отдых'
    Боря: 'атака: Шкет'
    Вера: 'атака: Шкет 2'
  - Аня: 'атака: Кендоист; Контратака; отдых'
    Боря: 'возвращаюсь в бой; Серия ударов; атака: Кендоист; иду на F8'
    Вера: 'атака: Шкет 2'
  - Аня: 'атака: Кендоист'
    Боря: 'атака: Кендоист 2; атака: Кендоист; иду на B2'
    Вера: 'возвращаюсь в бой; атака: Шкет 2; атака: Кендоист; атака: Кендоист 2; иду на I2'
  - Аня: 'возвращаюсь в бой; Серия ударов; атака: Кендоист 2; атака: Кендоист; атака: Капитан'
    Боря: 'атака: Кендоист; иду на B2; отдых'
    Вера: 'возвращаюсь в бой; атака: Капитан; атака: Кендоист; иду на B4'
  - Аня: 'возвращаюсь в бой; атака: Кендоист 2; отдых'
    Боря: 'Бросок через плечо: Кендоист 2'
    Вера: 'возвращаюсь в бой; атака: Кендоист 2; иду на F4; отдых'
# ends: {"dice": 223, "hp": [0, 1, 1, 6, 0, 0, 2, 0]}
---
system: brawl
title:
  en: The night shift
  ru: Ночная смена
map: |-
  ....##......
  .c..##..o...
  ............
  ......o.....
  ...o......o.
  ............
  .c...##.c...
  .....##.....
loot:
  B2: crate
  B7: crate
  I7: crate
  G1: chain
objects:
  B2:
    name:
      en: Crate
      ru: Ящик
  B7:
    name:
      en: Crate
      ru: Ящик
  I7:
    name:
      en: Crate
      ru: Ящик
  I2:
    name:
      en: Barrel
      ru: Бочка
  G4:
    name:
      en: Barrel
      ru: Бочка
  D5:
    name:
      en: Barrel
      ru: Бочка
  K5:
    name:
      en: Barrel
      ru: Бочка
interactions:
  - name:
      en: Drop the crane's load
      ru: Сбросить груз с крана
    at: E2
    roll: cool
    effects:
      - cells: [G3, H3, H4, I3, I4]
        damage: 2
        status: prone
    narration:
      en: The crane's lever gives, and a net full of sacks crashes down on G3–I4.
      ru: Рычаг крана поддаётся, и сетка с мешками рушится на G3–I4.
side_names:
  heroes:
    en: Heroes
    ru: Герои
  gang:
    en: Dockers
    ru: Портовые
fighters:
  - hot: 3
    cool: 3
    style: 1
    name: Ann
    side: heroes
    at: A4
  - hot: 3
    cool: 3
    style: 1
    name: Bob
    side: heroes
    at: A5
  - hot: 3
    cool: 3
    style: 1
    name: Cid
    side: heroes
    at: B4
  - npc: docker
    at: J4
    side: gang
    name: Docker
  - npc: biker
    at: K3
    side: gang
    name: Biker
  - npc: biker
    at: K6
    side: gang
    name: Biker 2
  - npc: thug
    at: J6
    side: gang
    name: Thug
language: en
content:
  npcs:
    - id: thug
      name:
        en: Thug
        ru: Громила
      hot: 4
      cool: 2
    - id: biker
      name:
        en: Biker
        ru: Байкер
      hot: 3
      cool: 2
      max_hp: 5
      weapon: chain
    - id: docker
      name:
        en: Docker
        ru: Грузчик
      hot: 4
      cool: 3
      style: 2
      max_hp: 9
      knows: [beast, shoulder_throw]
      behaviour: boss
  loot_tables:
    - id: crate
      name:
        en: Cargo crate
        ru: Ящик с грузом
      things: [knuckles, knife, chain, improvised, tape, chicken]
gm: false
seed: docks
rounds:
  - Ann: running strike Biker; attack Docker
    Bob: flurry; attack Docker
    Cid: ora; attack Biker
  - Ann: take chain G1; attack Biker
    Bob: rise; move H2; take chain G1; attack Biker
    Cid: rise; attack Biker; attack Thug; attack Docker; move E3
  - Ann: flurry; attack Docker; attack Thug
    Bob: rise; attack Thug; attack Docker; attack Biker 2; rest
    Cid: rise; attack Docker; attack Biker 2; move G5
  - Ann: attack Biker 2; move G2; rest
    Bob: ora; attack Biker 2; rest
    Cid: flurry; attack Biker 2; rest
# ends: {"dice": 133, "hp": [2, 3, 1, 0, 0, 0, 0]}
---
system: brawl
title:
  en: King of the roof
  ru: Король крыши
map: |-
  ##.......
  ##.....c.
  .........
  ..o...o..
  .........
  .........
  .c..o....
  .......##
loot:
  H2: vending
  B7: bin
  I5: bat
objects:
  C4:
    name:
      en: Air vent
      ru: Вентиляция
    toughness: 2
    liftable: false
  G4:
    name:
      en: Air vent
      ru: Вентиляция
    toughness: 2
    liftable: false
  E7:
    name:
      en: Air vent
      ru: Вентиляция
    toughness: 2
    liftable: false
  H2:
    name:
      en: Vending machine
      ru: Торговый автомат
  B7:
    name:
      en: Bin
      ru: Урна
side_names:
  heroes:
    en: Heroes
    ru: Герои
  gang:
    en: Kingpin's gang
    ru: Банда главаря
fighters:
  - hot: 3
    cool: 3
    style: 1
    name: Аня
    side: heroes
    at: C8
  - hot: 3
    cool: 3
    style: 1
    name: Боря
    side: heroes
    at: D8
  - hot: 3
    cool: 3
    style: 1
    name: Вера
    side: heroes
    at: B8
  - npc: kingpin
    at: F1
    side: gang
    name: Главарь
  - npc: loudmouth
    at: G1
    side: gang
    name: Заводила
  - npc: thug
    at: E2
    side: gang
    name: Громила
language: ru
content:
  npcs:
    - id: thug
      name:
        en: Thug
        ru: Громила
      hot: 4
      cool: 2
    - id: loudmouth
      name:
        en: Loudmouth
        ru: Заводила
      hot: 2
      cool: 2
      style: 3
      max_hp: 4
      knows: [ora, taunt]
      behaviour: cheerleader
    - id: kingpin
      name:
        en: Kingpin
        ru: Главарь
      hot: 4
      cool: 4
      style: 4
      max_hp: 10
      items: [chicken]
      knows: [berserk, flurry, dominate]
      behaviour: boss
      rewards: true
  loot_tables:
    - id: bin
      name:
        en: Rubbish bin
        ru: Урна
      things: [apple, apple, chicken, turkey, improvised, tape]
    - id: vending
      name:
        en: Vending machine
        ru: Торговый автомат
      things: [bepsi, bepsi, apple]
gm: false
seed: roof
rounds:
  - Аня: 'Бросок через плечо: Заводила; атака: Громила'
    Боря: 'Серия ударов; атака: Заводила'
    Вера: 'ОРА; атака: Громила'
  - Аня: 'иду на H4; беру: Бита на I5; атака: Заводила'
    Боря: 'иду на H4; беру: Бита на I5; атака: Заводила'
    Вера: 'иду на H4; беру: Бита на I5; атака: Заводила'
  - Аня: 'возвращаюсь в бой; атака: Громила; атака: Главарь; иду на A3'
    Боря: 'атака: Главарь; атака: Громила; иду на A3'
    Вера: 'атака: Громила; отдых'
  - Аня: 'атака: Громила; отдых'
    Боря: 'атака: Главарь; атака: Громила; иду на A4'
    Вера: 'Грязный трюк: Громила; атака: Главарь; иду на G8'
  - Аня: 'возвращаюсь в бой; Удар с разбегу: Главарь; иду на A3; отдых'
    Боря: 'подхожу: Аня; помогаю встать: Аня'
    Вера: 'Бросок через плечо: Главарь; иду на F8; отдых'
  - Аня: 'Бросок через плечо: Главарь; иду на D7; отдых'
    Боря: 'возвращаюсь в бой; атака: Главарь; иду на D8; отдых'
    Вера: 'Бросок через плечо: Главарь; иду на F8; отдых'
# ends: {"dice": 208, "hp": [0, 1, 5, 10, 0, 0]}
