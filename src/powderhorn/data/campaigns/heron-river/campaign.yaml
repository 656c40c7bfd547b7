# Five battles for points, a siege by the side that leads, and a last battle if the siege fails.
# A figure's points are near its measured strength, so that no unit of a pool is always the better buy.
format: 1
name: {en: The Heron River, ru: Река Цапель}
summary:
  en: One summer's war for a valley between New York and Canada, in six or seven battles.
  ru: Одно лето войны за долину между Нью-Йорком и Канадой, в шести или семи боях.
briefing:
  en: >-
    1758. While the great armies face each other on Lake George, a smaller war begins two valleys to the east. The Heron
    River is a back door to both Canada and New England, and each crown has built a fort on it. Neither asked the Abenaki,
    whose country it is. Five battles will show which side is the stronger, and that side will march on the other's fort.
    If the fort holds, one last battle settles it. The valley, its forts, its battles and all its officers are fiction.
    The nations, and what they wanted, are not.
  ru: >-
    1758 год. Пока большие армии стоят друг против друга на озере Джордж, двумя долинами восточнее начинается война поменьше.
    Река Цапель — чёрный ход и в Канаду, и в Новую Англию, и каждая корона поставила на ней по форту. Абенаков, чья это
    земля, не спросила ни одна. Пять боёв покажут, кто сильнее, и сильнейший пойдёт на форт противника. Если форт устоит,
    всё решит последний бой. Долина, её форты, бои и все офицеры вымышлены. Народы и их стремления — нет.
rules: {back: 5+, wounded: 3+, relief: 15, aid: 5%, levy: 85%}

sides:
  - id: british
    name: {en: British and Mohicans, ru: Британцы и могикане}
    briefing:
      en: >-
        London wants a road to Montreal that an army can use next year. The provincials enlisted until November, and want
        their families to sleep safe. The Mohicans of Stockbridge serve in their own company, for pay and for a claim on
        the Crown that may save their land from its colonists. Their town is small, and can spare few men to replace
        those whom you lose.
      ru: >-
        Лондону нужна дорога на Монреаль, по которой в будущем году пройдёт армия. Провинциалы записались до ноября и хотят,
        чтобы их семьи спали спокойно. Могикане из Стокбриджа служат своей ротой: за жалованье и за право требовать от
        короны защиты своей земли от её же колонистов. Их селение невелико, и заменить павших ему почти некем.
    income: 20
    pool:
      - id: ashby
        name: {en: Major Ashby, ru: Майор Эшби}
        summary:
          en: A fictional officer. He learnt his trade in Flanders, and has been unlearning it since he landed.
          ru: Вымышленный офицер. Выучился своему делу во Фландрии и переучивается с самой высадки.
        profile: officer
      - id: thorne
        name: {en: Captain Thorne, ru: Капитан Торн}
        summary:
          en: A fictional officer. A New Hampshire surveyor, who knows the valley because he once tried to buy it.
          ru: Вымышленный офицер. Землемер из Нью-Гэмпшира; знает долину, потому что когда-то пытался её купить.
        profile: ranger officer
      - id: isaac
        name: {en: Captain Isaac of Stockbridge, ru: Капитан Айзек из Стокбриджа}
        summary:
          en: A fictional Mohican leader. He keeps a written account of every promise that is made to his company.
          ru: Вымышленный предводитель могикан. Записывает каждое обещание, данное его роте.
        profile: chief
        points: 25
      - {id: rangers, name: {en: New Hampshire rangers, ru: Рейнджеры Нью-Гэмпшира}, profile: rangers, figures: 8, points: 12}
      - {id: light-company, name: {en: Light company, ru: Лёгкая рота}, profile: light_infantry, figures: 6, points: 15}
      - {id: mohicans, name: {en: Stockbridge Mohicans, ru: Могикане из Стокбриджа}, profile: warriors, figures: 6, points: 12, replacements: 1}
      - {id: redcoats, name: {en: Battalion company, ru: Линейная рота}, profile: regulars, figures: 10}
      - {id: grenadier-company, name: {en: Grenadier company, ru: Гренадерская рота}, profile: grenadiers, figures: 8, points: 9, replacements: 2}
      - {id: bay-provincials, name: {en: Massachusetts provincials, ru: Провинциалы Массачусетса}, profile: provincials, figures: 10}
      - {id: river-provincials, name: {en: Connecticut provincials, ru: Провинциалы Коннектикута}, profile: provincials, figures: 8}
    successors:
      - {en: Lieutenant Pell, ru: Лейтенант Пелл}
      - {en: Lieutenant Marsh, ru: Лейтенант Марш}
      - {en: Ensign Colby, ru: Прапорщик Колби}

  - id: french
    name: {en: French and Abenaki, ru: Французы и абенаки}
    briefing:
      en: >-
        Quebec is short of bread and of men, and asks only that this door stay shut for one more year. The Canadians must be
        home for the harvest, or their parishes go hungry. The Abenaki are allies, and no king's subjects: they fight to
        keep English farms off their hunting grounds and planting fields, and will judge you by that. Their towns can spare
        few men to replace those whom you lose.
      ru: >-
        В Квебеке не хватает ни хлеба, ни людей, и там просят одного: продержать эту дверь закрытой ещё год. Канадцам надо
        вернуться к жатве, иначе их приходы будут голодать. Абенаки — союзники, а не подданные короля: они воюют, чтобы
        английские фермы не заняли их охотничьи угодья и поля, и по этому будут судить о вас. Заменить павших их селениям
        почти некем.
    income: 20
    pool:
      - id: montbrun
        name: {en: Captain de Montbrun, ru: Капитан де Монбрен}
        summary:
          en: A fictional officer. He has not been paid since Brest, and holds the fort on his own credit.
          ru: Вымышленный офицер. Не получал жалованья с самого Бреста и содержит форт в долг.
        profile: officer
      - id: lacombe
        name: {en: Lieutenant Lacombe, ru: Лейтенант Лакомб}
        summary:
          en: A fictional officer. He was born at Trois-Rivières, and was in a canoe before he could walk.
          ru: Вымышленный офицер. Родился в Труа-Ривьере и сел в каноэ раньше, чем научился ходить.
        profile: canadian officer
      - id: sozap
        name: {en: Sozap of Odanak, ru: Созап из Оданака}
        summary:
          en: A fictional Abenaki leader. His mother planted corn where the English fort now stands.
          ru: Вымышленный предводитель абенаков. Его мать сажала кукурузу там, где теперь стоит английский форт.
        profile: chief
        points: 25
      - {id: voyageurs, name: {en: Montreal voyageurs, ru: Вояжёры из Монреаля}, profile: canadians, figures: 7, points: 12}
      - {id: woodsmen, name: {en: Trois-Rivières woodsmen, ru: Охотники из Труа-Ривьера}, profile: canadians, figures: 6, points: 12}
      - {id: abenaki, name: {en: Abenaki of Odanak, ru: Абенаки из Оданака}, profile: warriors, figures: 8, points: 12, replacements: 1}
      - {id: first-marines, name: {en: First colony company, ru: Первая колониальная рота}, profile: marines, figures: 9}
      - {id: second-marines, name: {en: Second colony company, ru: Вторая колониальная рота}, profile: marines, figures: 8}
      - {id: fusiliers, name: {en: Fusiliers of La Sarre, ru: Фузилёры полка Ла-Сарр}, profile: regulars, figures: 10}
      - {id: sarre-grenadiers, name: {en: Grenadiers of La Sarre, ru: Гренадеры полка Ла-Сарр}, profile: grenadiers, figures: 8, points: 9, replacements: 2}
    successors:
      - {en: Lieutenant Duval, ru: Лейтенант Дюваль}
      - {en: Ensign Marchand, ru: Прапорщик Маршан}
      - {en: Cadet Perrault, ru: Кадет Перро}

battles:
  - id: carrying-place
    scenario: carrying-place.yaml
    allowance: 230
    at: carrying-place
    briefing:
      en: May. The ice is out, and both forts send parties to the path round the falls. Whoever holds it can move first.
      ru: Май. Лёд сошёл, и оба форта шлют отряды к тропе в обход водопада. Кто её удержит, тот и выступит первым.
    next:
      - if: {won: british}
        to: boatyard
        gives: {british: {allowance: 20}}
        say:
          en: The path is open, and prisoners speak of boats being built on the lake.
          ru: Тропа открыта, а пленные рассказывают, что на озере строят лодки.
      - if: {won: french}
        to: farms
        gives: {french: {allowance: 20}}
        say:
          en: The path is open, and nothing now stands between the French and the farms that feed Fort Amity.
          ru: Тропа открыта, и между французами и фермами, которые кормят форт Эмити, больше никого нет.
      - if: {roll: 4+}
        to: boatyard
        say: {en: Both sides draw off. The British are the first to march again., ru: Обе стороны отходят. Первыми снова выступают британцы.}
      - to: farms
        say: {en: Both sides draw off. The French are the first to march again., ru: Обе стороны отходят. Первыми снова выступают французы.}

  - id: boatyard
    scenario: boatyard.yaml
    sides: {british: {allowance: 260}, french: {allowance: 230, keep: shipwrights}}
    at: boatyard
    briefing:
      en: June. The French are building bateaux enough to carry their whole garrison. The British come at dusk, with torches.
      ru: Июнь. Французы строят столько бато, что хватит на весь гарнизон. Британцы приходят в сумерках, с факелами.
    next:
      - if: {won: british}
        to: narrows
        gives: {british: {allowance: 20}}
        say:
          en: The French must patch up what boats they can, and the British use the time to launch their own.
          ru: Французам приходится латать уцелевшие лодки, а британцы тем временем спускают на воду свои.
      - if: {won: french}
        to: narrows
        gives: {french: {allowance: 20}}
        say:
          en: The new bateaux are launched on Saint John's day, and there is a seat in them for everyone.
          ru: Новые бато спускают на воду в Иванов день, и места в них хватает всем.
      - &to-the-narrows
        to: narrows
        say:
          en: By midsummer both sides have boats on the lake, and both have noticed the island.
          ru: К середине лета лодки на озере есть у обеих сторон, и обе приметили остров.

  - id: farms
    scenario: farms.yaml
    sides: {british: {allowance: 295, keep: farmers}, french: {allowance: 260}}
    at: farms
    briefing:
      en: June. The families have gone into the fort, but their barns hold its flour and its hay. The French come with torches.
      ru: Июнь. Семьи укрылись в форте, но в их амбарах лежат его мука и сено. Французы приходят с факелами.
    next:
      - if: {won: french}
        to: narrows
        gives: {french: {allowance: 20}}
        say:
          en: Fort Amity goes on short rations, and must send men to hunt who should be rowing.
          ru: Форт Эмити переходит на урезанный паёк, и тех, кому бы грести, приходится слать на охоту.
      - if: {won: british}
        to: narrows
        gives: {british: {allowance: 20}}
        say:
          en: The farms still stand, and their sons come forward to row the boats.
          ru: Фермы уцелели, и сыновья фермеров сами просятся на вёсла.
      - *to-the-narrows

  - id: narrows
    scenario: narrows.yaml
    allowance: 255
    at: narrows
    briefing:
      en: July. No boat can pass the Narrows against the will of whoever holds the island. Two flotillas set out on the same morning.
      ru: Июль. Через Теснину не пройдёт ни одна лодка, если того не захочет хозяин острова. Две флотилии выходят в одно утро.
    next:
      - if: {won: british}
        to: swamp-road
        gives: {british: {purse: 30}}
        say:
          en: News of the island brings recruits from the coast. Their powder follows by the log road.
          ru: Весть об острове приводит с побережья новобранцев. Их порох идёт следом по гати.
      - if: {won: french}
        to: swamp-road
        gives: {french: {purse: 30}}
        say:
          en: The lake stays open to recruits from Montreal, and the British must send their powder by the log road.
          ru: Озеро открыто для пополнений из Монреаля, а британцам приходится везти порох по гати.
      - to: swamp-road
        say:
          en: The lake is no longer safe for anyone's stores, and powder must go by land.
          ru: Возить припасы по озеру теперь опасно для всех, и порох приходится везти сушей.

  - id: swamp-road
    scenario: swamp-road.yaml
    allowance: 299
    at: swamp-road
    points: 2
    briefing:
      en: August. A contractor's drivers have cut their traces and fled, and left a siege's worth of powder standing on the log road.
      ru: Август. Возчики подрядчика обрезали постромки и бежали, бросив на гати столько пороха, что хватит на целую осаду.
    next:
      - to: mill
        say:
          en: The corn is ripe, and whoever means to keep the field must have it ground.
          ru: Хлеб поспел, и тому, кто хочет остаться в поле, надо его смолоть.

  - id: mill
    scenario: mill.yaml
    allowance: 270
    at: mill
    points: 2
    briefing:
      en: September. The valley has one mill and one bridge that will bear a gun. The side that leads after this battle will lay the siege, and with more men if it leads by three.
      ru: Сентябрь. В долине одна мельница и один мост, который выдержит пушку. Осаду начнёт тот, кто будет впереди после этого боя, а при отрыве в три очка людей у него будет больше.
    next:
      - if: {leads: british, at_least: 3}
        to: saint-clair
        gives: {british: {allowance: 40}}
        say:
          en: After such a summer, everyone wants to be in at the end. The British drag their guns north.
          ru: После такого лета каждый хочет поспеть к развязке. Британцы тянут пушки на север.
      - if: {leads: french, at_least: 3}
        to: amity
        gives: {french: {allowance: 40}}
        say:
          en: After such a summer, everyone wants to be in at the end. The French drag their guns south.
          ru: После такого лета каждый хочет поспеть к развязке. Французы тянут пушки на юг.
      - if: {any: [{leads: british}, [{not: {leads: french}}, {won: british}]]}
        to: saint-clair
        say: &north
          en: The summer has gone to the British. They drag their guns north.
          ru: Лето осталось за британцами. Они тянут пушки на север.
      - if: {any: [{leads: french}, {won: french}, {roll: 4+}]}
        to: amity
        say:
          en: The summer has gone to the French. They drag their guns south.
          ru: Лето осталось за французами. Они тянут пушки на юг.
      - {to: saint-clair, say: *north}

  - id: saint-clair
    scenario: saint-clair.yaml
    sides: {british: {allowance: 345, keep: siege-crew}, french: {allowance: 235, keep: fort-crew}}
    at: saint-clair
    points: 3
    briefing:
      en: October. If Fort Saint-Clair falls, the valley is British. If it holds, the besiegers must get home with the garrison at their heels.
      ru: Октябрь. Если форт Сен-Клер падёт, долина достанется британцам. Если устоит, осаждающим придётся уходить с гарнизоном за спиной.
    next:
      - {if: {won: british}, to: saint-clair-falls}
      - to: meadow
        say: &last-battle
          en: The fort has held, and its garrison marches out. There is time for one more battle before the snow.
          ru: Форт устоял, и гарнизон выходит в поле. До снега остаётся время ещё на один бой.

  - id: amity
    scenario: amity.yaml
    sides: {british: {allowance: 295}, french: {allowance: 260, keep: field-crew}}
    at: amity
    points: 3
    briefing:
      en: October. If Fort Amity falls, the valley is French. If it holds, the besiegers must get home with the garrison at their heels.
      ru: Октябрь. Если форт Эмити падёт, долина достанется французам. Если устоит, осаждающим придётся уходить с гарнизоном за спиной.
    next:
      - {if: {won: french}, to: amity-falls}
      - {to: meadow, say: *last-battle}

  - id: meadow
    scenario: meadow.yaml
    sides: {british: {allowance: 390, keep: b-crew}, french: {allowance: 375, keep: f-crew}}
    at: meadow
    points: 3
    briefing:
      en: November. Both sides bring all who can still march. The winner has the valley. A draw leaves it to the side with more points.
      ru: Ноябрь. Обе стороны выводят всех, кто ещё может идти. Долина достанется победителю, а при ничьей — тому, у кого больше очков.
    next:
      - {if: {won: british}, to: british-valley}
      - {if: {won: french}, to: french-valley}
      - {if: {leads: british}, to: british-valley}
      - {if: {leads: french}, to: french-valley}
      - winter

endings:
  - id: saint-clair-falls
    winner: british
    name: {en: The road to Montreal, ru: Дорога на Монреаль}
    briefing:
      en: >-
        Fort Saint-Clair beats a parley, and next year an army will use the road. The provincials are home by November.
        The Mohican company takes its account of promises to Boston, and is asked to wait. The Abenaki move their families
        north. They have signed nothing, and the valley is still theirs.
      ru: >-
        Форт Сен-Клер бьёт сдачу, и в будущем году по дороге пройдёт армия. Провинциалы дома к ноябрю. Рота могикан
        везёт в Бостон список обещаний, и её просят подождать. Абенаки уводят семьи на север. Они ничего не подписывали, и
        долина по-прежнему их.
  - id: amity-falls
    winner: french
    name: {en: The door is shut, ru: Дверь закрыта}
    briefing:
      en: >-
        Fort Amity is burnt to its sills, and Canada has its year. The Canadians are late for the harvest, but bring English
        flour home. In spring the Abenaki plant corn on the parade ground. The Mohicans lead what is left of the garrison
        safely south, and have to petition for their pay.
      ru: >-
        Форт Эмити сожжён до основания, и Канада получила свой год. Канадцы опоздали к жатве, зато везут домой английскую муку.
        Весной абенаки сажают кукурузу на плацу. Могикане выводят остатки гарнизона на юг, а о жалованье им приходится
        подавать прошение.
  - id: british-valley
    winner: british
    name: {en: The French go north, ru: Французы уходят на север}
    briefing:
      en: >-
        Too few are left to hold Fort Saint-Clair through a winter, so the French burn it and take to their boats. The British
        have a road, and hardly the men to guard it. The Mohicans go home to find new fences on their land. The Abenaki go to
        their winter hunting, and mean to be back.
      ru: >-
        Зимовать в форте Сен-Клер уже некому, и французы сжигают его и садятся в лодки. У британцев есть дорога, но почти нет
        людей, чтобы её стеречь. Могикане возвращаются домой и находят на своей земле новые изгороди. Абенаки уходят на зимнюю
        охоту и намерены вернуться.
  - id: french-valley
    winner: french
    name: {en: The British go south, ru: Британцы уходят на юг}
    briefing:
      en: >-
        The provincials' time is up, and no speech will keep them. Fort Amity is given up before the river freezes, and the
        Mohicans cover the retreat. Quebec sends its thanks, but no flour. The Abenaki have kept their valley for another
        year, and remind the French whose it is.
      ru: >-
        Срок службы провинциалов вышел, и никакими речами их не удержать. Форт Эмити оставлен до ледостава, отход прикрывают
        могикане. Из Квебека шлют благодарность, но не муку. Абенаки отстояли свою долину ещё на год и напоминают французам,
        чья она.
  - id: winter
    name: {en: Winter, ru: Зима}
    briefing:
      en: The snow finds both forts standing, and both half empty. The war will be settled somewhere else.
      ru: Снег застаёт оба форта целыми и полупустыми. Война решится где-то в другом месте.

map:
  size: [100, 70]
  places:
    - {id: saint-clair, name: {en: Fort Saint-Clair, ru: Форт Сен-Клер}, at: [82, 9], kind: fort}
    - {id: boatyard, name: {en: The boatyard, ru: Верфь}, at: [60, 15], kind: camp}
    - {id: narrows, name: {en: The Narrows, ru: Теснина}, at: [64, 25]}
    - {id: carrying-place, name: {en: The carrying place, ru: Волок}, at: [49, 37]}
    - {id: swamp-road, name: {en: The log road, ru: Гать}, at: [76, 39]}
    - {id: mill, name: {en: The mill, ru: Мельница}, at: [39, 47], kind: town}
    - {id: meadow, name: {en: Beaver Meadow, ru: Бобровый луг}, at: [29, 29]}
    - {id: farms, name: {en: Harlow's farms, ru: Фермы Харлоу}, at: [46, 59], kind: town}
    - {id: amity, name: {en: Fort Amity, ru: Форт Эмити}, at: [19, 60], kind: fort}
  lakes:
    - name: {en: Long Lake, ru: Долгое озеро}
      area: [[53, 33], [54, 29], [58, 26], [62.5, 24], [63, 19], [67, 14], [73, 11], [79, 10], [79, 14], [75, 19], [70, 23], [65.5, 26], [63, 31], [58, 34]]
    - area: [[20, 22], [23, 20], [26, 21], [26, 24], [22, 25]]
  rivers:
    - name: {en: Heron River, ru: Река Цапель}
      line: [[8, 70], [13, 65], [21, 63], [28, 57], [33, 51], [40, 49], [44, 43], [50, 40], [54, 33]]
    - line: [[78, 11], [84, 12], [89, 7], [92, 0]]
    - line: [[25, 24], [27, 32], [32, 38], [33, 45], [36, 50]]
    - line: [[93, 52], [85, 46], [78, 42], [71, 36], [62, 31]]
  routes:
    - line: [[19, 60], [28, 52], [39, 47], [49, 37], [52, 27], [60, 15], [70, 8], [82, 9]]
    - line: [[19, 60], [32, 62], [46, 59], [39, 47]]
    - line: [[46, 59], [62, 51], [76, 39], [82, 25], [82, 9]]
    - line: [[39, 47], [35, 36], [29, 29], [42, 21], [60, 15]]
  hills:
    - area: [[3, 12], [12, 5], [26, 4], [38, 8], [34, 14], [20, 15], [12, 26], [11, 42], [4, 46]]
    - area: [[66, 60], [74, 52], [84, 54], [96, 58], [96, 67], [78, 67]]
    - area: [[88, 22], [95, 18], [98, 30], [96, 44], [89, 40]]
  labels:
    - {name: {en: To Canada, ru: В Канаду}, at: [80, 3]}
    - {name: {en: To New England, ru: В Новую Англию}, at: [24, 68]}
    - {name: {en: "Ndakinna, the Abenaki homeland", ru: "Ндакинна, земля абенаков"}, at: [26, 10]}
