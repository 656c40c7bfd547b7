# A lesson: a field gun's round shot, canister and reloading.
format: 1
name: {en: Guns, ru: Орудия}
summary:
  en: Batter a cabin with round shot, and stop a rush with canister.
  ru: Разбейте хижину ядрами и остановите атаку картечью.
briefing:
  en: >-
    The gun acts on its crew's card. Pick the cabin to see what each roll of the die would do to it. After a shot
    the crew must reload. If the militia come close, pick them and choose canister.
  ru: >-
    Орудие действует по карте своего расчёта. Выберите хижину, чтобы увидеть, что с ней сделает каждый
    бросок кубика. После выстрела расчёт должен перезарядить орудие. Если ополченцы подойдут близко, выберите их
    целью и стреляйте картечью.
turns: 6
table: [24, 36]
terrain:
  - {kind: earthwork, line: [[8, 30], [12, 29], [16, 30]]}
  - {kind: bushes, area: [[1, 20], [4, 18.5], [6.5, 20], [5.5, 23], [2, 23]]}
buildings:
  - id: cabin
    name: {en: Cabin, ru: Хижина}
    rect: [12, 4, 4, 4]
    openings: [{kind: door, at: [14, 4]}, {kind: window, at: [14, 8]}]
guns:
  - {id: gun, name: {en: Light gun, ru: Лёгкая пушка}, kind: light, at: [12, 30.6], facing: 0, crew: crew}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing: {en: Bring the cabin down within six turns., ru: Разрушьте хижину за шесть ходов.}
    objective: {kind: raid, buildings: [cabin]}
    units:
      - {id: crew, name: {en: Gun crew, ru: Расчёт}, profile: gunners, at: [[10.5, 30.8], [13.5, 30.8], [11.2, 31.9], [12.8, 31.9]]}
      - {id: escort, name: {en: Escort, ru: Прикрытие}, profile: regulars, figures: 4, row: [[16.5, 32], [20, 32]]}
  - id: french
    name: {en: French, ru: Французы}
    briefing: {en: Save the cabin by silencing the gun., ru: Заставьте орудие замолчать и спасите хижину.}
    objective: deny
    units:
      - {id: militia, name: {en: Militia, ru: Ополченцы}, profile: militia, figures: 4, row: [[8.5, 1.5], [12, 1.5]]}
