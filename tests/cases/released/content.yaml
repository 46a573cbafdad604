# The ready entries that a hand-written file may name. Add to these, and never edit one.
brawl:
  npcs:
  - id: runt
    name: {en: Runt, ru: Шкет}
    hot: 2
    cool: 1
    max_hp: 3
  - id: punk
    name: {en: Punk, ru: Задира}
    hot: 3
    cool: 2
    max_hp: 4
  - id: thug
    name: {en: Thug, ru: Громила}
    hot: 4
    cool: 2
  - id: magpie
    name: {en: Magpie, ru: Барахольщик}
    hot: 2
    cool: 3
    max_hp: 4
    behaviour: scavenger
  - id: pitcher
    name: {en: Pitcher, ru: Метатель}
    hot: 2
    cool: 3
    max_hp: 3
    weapon: improvised
    behaviour: skirmisher
  - id: biker
    name: {en: Biker, ru: Байкер}
    hot: 3
    cool: 2
    max_hp: 5
    weapon: chain
  - id: loudmouth
    name: {en: Loudmouth, ru: Заводила}
    hot: 2
    cool: 2
    style: 3
    max_hp: 4
    knows: [ora, taunt]
    behaviour: cheerleader
  - id: kendoka
    name: {en: Kendoka, ru: Кендоист}
    hot: 3
    cool: 3
    style: 1
    max_hp: 5
    weapon: shinai
    knows: [running_strike, counter]
    behaviour: boss
  - id: docker
    name: {en: Docker, ru: Грузчик}
    hot: 4
    cool: 3
    style: 2
    max_hp: 9
    knows: [beast, shoulder_throw]
    behaviour: boss
  - id: captain
    name: {en: Captain, ru: Капитан}
    hot: 3
    cool: 3
    style: 3
    max_hp: 8
    weapon: shinai
    items: [tape]
    knows: [samurai, running_strike, counter]
    behaviour: boss
  - id: kingpin
    name: {en: Kingpin, ru: Главарь}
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
    name: {en: Rubbish bin, ru: Урна}
    things: [apple, apple, chicken, turkey, improvised, tape]
  - id: vending
    name: {en: Vending machine, ru: Торговый автомат}
    things: [bepsi, bepsi, apple]
  - id: locker
    name: {en: Sports locker, ru: Спортивный шкафчик}
    things: [wraps, wraps, bat, shinai, shinai, bokken]
  - id: crate
    name: {en: Cargo crate, ru: Ящик с грузом}
    things: [knuckles, knife, chain, improvised, tape, chicken]
duel:
  arenas:
  - id: field
    names:
      en: Open field
      ru: Чистое поле
      also: [поле]
    description: {en: Level ground and nothing in the way., ru: 'Ровная земля, и ничто не мешает.'}
  - id: swamp
    names: {en: Swamp, ru: Болото}
    description: {en: Bog water drags at the legs., ru: Ноги вязнут в болотной жиже.}
    rules:
    - id: mire
      names: {en: Mire, ru: Трясина}
      line: low
      time: 3
  - id: cliff
    names: {en: Cliff, ru: Обрыв}
    description: {en: One step back is a long way down., ru: Шаг назад — и лететь придётся долго.}
    rules:
    - id: edge
      names: {en: The edge, ru: Край обрыва}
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
  - id: staircase
    names:
      en: Spiral staircase
      ru: Винтовая лестница
      also: [лестница]
    description: {en: Narrow steps wind along a wall., ru: Узкие ступени вьются вдоль стены.}
    rules:
    - id: wall
      names: {en: The wall, ru: Стена}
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
  - id: sands
    names:
      en: Sands
      ru: Пески
      also: [песок]
    description: {en: 'Dry, fine sand underfoot.', ru: Под ногами сухой мелкий песок.}
    interactions:
    - id: throw_sand
      names:
        en: Throw sand
        ru: Бросить песок в глаза
        also: [бросаю песок в глаза, бросаю песок]
      ruling: {time: 3, shock: 4}
