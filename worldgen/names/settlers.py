"""The names that settlers give."""

from worldgen.names.patterns import Pattern, listed, spaced

# Single words: what the settlers felt, saw or came for.
PLAIN = Pattern(
    spaced("""
        Abundance Accolade Acorn Adamant Advent Afterglow Agate Alabaster Alcove Alembic Alibi
        Almanac Aloft Amaranth Amethyst Amity Amnesty Anchorage Anthem Anvil Apricot Arbor Archway
        Ardor Armistice Ascent Aspen Auburn Audacity Augury Avalanche Backwater Badger Balance
        Ballad Ballast Balsam Banyan Barley Basalt Bastion Beacon Bedlam Bedrock Belfry Bellflower
        Bellows Bellwether Bequest Beryl Birthright Bittern Blessing Blizzard Bluebell Bonanza
        Bonfire Bounty Bracken Bramble Bravado Breakwater Brimstone Brine Bulwark Cadence Cairn
        Calico Caliper Camphor Candle Candor Canopy Canticle Capstan Caravan Cardamom Carillon
        Carnival Cascade Catalyst Cauldron Causeway Cedar Chalice Chantry Charity Charter Chicory
        Chisel Chorus Cinder Cinnamon Cipher Cistern Citadel Clarion Clemency Cloister Clover Cobweb
        Comfort Compass Conquest Constancy Coral Cormorant Cornice Courage Cradle Credence Crocus
        Crossroads Crucible Curfew Curlew Cypress Damask Dauntless Daybreak Daylight Decision
        Defiance Deluge Derelict Detour Dewfall Diligence Dividend Doldrums Dovetail Downpour Dowry
        Driftwood Dulcimer Dusk Earnest Egret Elegy Ember Encore Endeavor Endurance Enigma Epilogue
        Errand Esteem Evensong Eventide Fable Fallow Fanfare Farewell Fathom Felicity Fennel Fervor
        Festival Fidelity Finch Firelight Flagstone Flint Florin Flotsam Foothold Forge Fortitude
        Foundling Foundry Foxglove Freehold Frolic Fulcrum Furlong Furnace Furrow Gable Gale Gambit
        Gannet Gantry Garland Garnet Gauntlet Gimbal Glacier Gloaming Goodwill Goshawk Gossamer
        Granary Granite Grindstone Gumption Halcyon Halyard Hardtack Harmony Harrow Harvest Hawthorn
        Haywire Headland Hearth Heather Heirloom Hemlock Heritage Heron Heyday Hickory Hindsight
        Holdfast Homecoming Homestead Homeward Honesty Honeycomb Hourglass Humility Icefall Idyll
        Ingot Inkwell Ironwood Isthmus Jackdaw Jasmine Jasper Jetsam Journey Jubilee Juniper
        Keepsake Kestrel Keystone Kiln Kindling Kindred Kingfisher Labyrinth Lacquer Lagoon Lament
        Lamplight Landfall Lantern Lapwing Larkspur Lattice Laurel Lavender Ledger Legacy Liberty
        Lichen Lighthouse Limbo Linchpin Linnet Lodestone Longbow Lookout Lotus Lullaby Madrigal
        Maelstrom Magnolia Magpie Mainstay Malachite Mandolin Mangrove Marigold Marrow Meadow
        Meander Memento Mercy Merit Mettle Midsummer Milestone Millstone Mirage Mistral Monsoon
        Moonflower Moonrise Moraine Mosaic Mulberry Myrtle Nectar Nettle Nightfall Nightjar Nocturne
        Nonesuch Nutmeg Oasis Oath Ochre Omen Onward Onyx Orchard Osprey Outcrop Outset Overture
        Palisade Parable Paragon Pardon Parley Patience Pebble Pelican Penance Pendulum Pennant
        Perdition Peril Petrel Pewter Pinnacle Pittance Plenty Plover Plumb Portent Prairie Prelude
        Primrose Prism Promise Prospect Proverb Providence Prudence Pumice Quandary Quarry Quartz
        Quiver Quorum Rampart Ransom Rapport Reckoning Redoubt Refuge Relic Remedy Remnant Reprieve
        Requiem Resolve Respite Reverie Rhapsody Riddle Rosemary Rowan Rudder Russet Saddle Salvage
        Sanctuary Sandpiper Satchel Scrimshaw Sentinel Sequoia Serenade Shale Shelter Shilling
        Sickle Silence Sirocco Skylark Slate Slumber Snowdrop Sojourn Solace Solitude Sonnet Sorrel
        Sparrow Spindle Spindrift Stalwart Standfast Steadfast Steeple Stopgap Summit Sunder Sundial
        Surety Sycamore Talisman Tallow Tamarind Tapestry Teal Temperance Tenacity Tern Tether
        Thicket Thimble Thistle Threshold Thrift Tidewater Timber Tinder Tollgate Torrent Tranquil
        Trellis Tribute Trinket Triumph Truce Tundra Turnpike Umber Upshot Valor Vantage Vellum
        Velvet Venture Verdict Verdigris Verity Vespers Vigil Vineyard Voyage Wager Walnut Watershed
        Waypoint Welcome Wellspring Whetstone Whimsy Wildfire Windfall Windlass Windrose Wisteria
        Wormwood Wren Yarrow Yearling Yonder Zeal Zephyr
    """),
)

# Figures and places from the myths and tales of many peoples.
LEGENDS = Pattern(
    spaced("""
        Achilles Actaeon Adapa Aegir Aeneas Aeolus Agamemnon Airavata Ajax Alcestis Alcyone Amalthea
        Amaterasu Amergin Amphion Anahita Anansi Andraste Andvari Antigone Anubis Anuket Apsara
        Arachne Arawn Arcadia Arethusa Ariadne Arion Arjuna Artemis Asgard Astarte Astraea Atalanta
        Atlantis Audhumla Aurora Avalon Aztlan Baldur Banshee Bastet Bedivere Belenus Bellona Benten
        Beowulf Bifrost Bishamon Bochica Boreas Bragi Branwen Brigid Briseis Brunhild Cadmus Caliban
        Calliope Calypso Camelot Camilla Cassandra Cerberus Ceridwen Cernunnos Chaac Charon
        Charybdis Chiron Circe Clio Clotho Clytie Corinna Coyote Cybele Daedalus Dagda Daikoku
        Damocles Danae Daphne Dazhbog Deirdre Demeter Deucalion Dilmun Draupadi Dumuzi Durandal
        Ebisu Egeria Eldorado Electra Elysium Endymion Enkidu Enlil Epona Erato Erebus Erlking Etana
        Eurydice Euterpe Evander Excalibur Fafnir Faunus Fenrir Feronia Fingal Fionn Forseti Fortuna
        Freya Fujin Galahad Galatea Garuda Gawain Gefjon Geryon Gesar Gilgamesh Glooscap Grendel
        Gudrun Guinevere Gwydion Hathor Haumea Hecate Hector Hecuba Heimdall Helicon Hemera Hermod
        Hesperus Hestia Hiawatha Horus Huldra Hyperborea Hypnos Icarus Idunn Igraine Illapa
        Ilmarinen Imhotep Inanna Inari Inti Iolanthe Iris Ishtar Isolde Itzamna Ixchel Ixion Izanagi
        Izanami Jamshid Juno Jurate Juturna Kaguya Kalevala Karna Khepri Khonsu Kinnara Kirin Kitezh
        Kitsune Kubera Kukulkan Kunlun Kupala Kvasir Lachesis Laertes Laima Lancelot Latona Leda
        Lemuria Lethe Lilith Lohengrin Lorelei Louhi Lugh Lyonesse Maat Macha Maeve Mahuika Manannan
        Marduk Marzanna Matariki Maui Mawu Medea Medusa Melusine Memnon Menelaus Merlin Meru Midas
        Mielikki Mimir Minerva Minos Mithras Mokosh Mordred Morgana Morpheus Morrigan Mulan Munin
        Myrddin Nabu Nanshe Narada Nausicaa Neith Nemesis Nephthys Nereus Nerthus Nestor Nezha Niamh
        Nimue Ninurta Niobe Nisaba Njord Nokomis Nuada Nuwa Nyambe Obatala Oberon Odin Odysseus Ogma
        Ogun Oisin Olokun Olwen Olympus Ophelia Ophir Orestes Orpheus Oshun Osiris Pachamama Pandora
        Pangu Parsifal Pasiphae Pegasus Peleus Penelope Penglai Percival Perkunas Perseus Perun
        Philemon Pomona Priam Prometheus Prospero Proteus Psyche Pyramus Qilin Raijin Ratatosk Remus
        Rhiannon Roland Rongo Rostam Rusalka Ryujin Sadko Saule Scylla Sedna Sekhmet Selene Selkie
        Semele Seshat Shamash Shambhala Shango Sibyl Siduri Sigurd Sigyn Silenus Simurgh Sinbad
        Sisyphus Skadi Sleipnir Sobek Sohrab Styx Sundiata Surtur Susanoo Svarog Taliesin Tangaroa
        Tanit Tantalus Tapio Taranis Tartarus Tefnut Telamon Tengu Tethys Thalia Theseus Thetis
        Thisbe Thoth Thule Tiamat Tiresias Tlaloc Tristan Triton Troilus Tuonela Typhon Ukko Ulysses
        Undine Urania Urashima Urvashi Uther Valhalla Valkyrie Varuna Vasilisa Vayu Veles Vellamo
        Vesta Vidar Viracocha Wayland Wukong Xanadu Xibalba Yarilo Yemoja Yggdrasil Ymir Zorya
        Zurvan
    """),
)

# Surnames. Possessive frames alternate with others, so a subsector has at most three.
FOUNDERS = Pattern(
    spaced("""
        Abara Abbott Acosta Adair Adeyemi Aguilar Ahmadi Akande Alvarez Amadi Amundsen Anand Ansel
        Aoki Arslan Asante Ashby Avery Aziz Bajwa Bakker Balogun Banda Barlow Barros Bauer Beckett
        Bellamy Benitez Bergman Bianchi Blake Bondar Borges Bose Bowen Brandt Brennan Bruno Burke
        Cabral Calder Calloway Camara Cardoso Carver Castillo Chandler Chavez Chen Choi Cisse Colby
        Conway Cooper Cormac Costa Crane Dacosta Dalton Danso Darrow Delgado Demir Desai Devlin
        Diallo Dimitrov Doyle Drake Duarte Dubois Dunbar Duval Dvorak Eckhart Egan Ellery Emery Endo
        Engel Ericson Esposito Estrada Falk Farah Farrow Ferraro Fischer Fletcher Flynn Forbes
        Fraser Fuentes Gallo Garner Garza Gibson Gomez Grady Greer Gupta Haddad Hakimi Halloran
        Hansen Harker Harlow Hartley Hayashi Hendry Herrera Holloway Horvat Huang Hudson Ibarra
        Idris Ikeda Ingram Irving Isaksen Ishii Ivanov Iyer Jansen Jarvis Jensen Jimenez Joshi Kamau
        Kaplan Karimi Kato Kaya Keane Keita Keller Kendrick Khalil Kimura Kincaid Klein Kovac
        Kowalski Kruger Kwan Lacroix Laird Lambert Larkin Laurent Lennox Levy Liang Lindgren
        Lindqvist Lomax Lopez Lowell Lucero Maddox Madsen Mahlangu Malik Marchetti Marlowe Mbeki
        McCabe Medina Mehta Mendel Mensah Mercer Molina Moreau Moreno Morrow Moyo Murdoch Nagy Nair
        Nakamura Nansen Navarro Nguyen Nolan Novak Nyberg O'Dell O'Hara O'Neill Obi Ochoa Odhiambo
        Okada Okonjo Okoro Olsen Orlov Ortega Osei Otieno Ozawa Pacheco Palmer Pappas Patel Pavlov
        Pereira Petrov Pike Popov Prescott Pryor Quigley Quinn Qureshi Radley Rahman Ramos Rao
        Rasmus Renwick Reyes Ricci Riordan Rivera Romero Rossi Rourke Roux Sabatini Saito Salazar
        Salim Sandoval Santos Sawyer Schiller Shah Sharma Shaw Silva Sinclair Singh Sloane Sokolov
        Soto Stroud Suarez Sutter Suzuki Sweeney Szabo Talbot Tamura Tanaka Tanner Tembo Thackeray
        Toure Tran Tremblay Tupou Turner Ueda Underhill Upton Usman Valdez Vance Varga Vargas
        Vasquez Vaughan Verma Vidal Vogel Volkov Voss Wagner Walsh Webb Weiss Wexler Whitaker
        Whitlock Wilder Winslow Wyatt Xavier Yadav Yamada Yang Yates Yeager Yilmaz Yoon Yusuf Zamora
        Zhang Zhou Ziegler
    """),
    listed("""
        *'s Rest, Port *, *, *'s World, * Station, *, *'s Folly, Fort *, *'s Hope, * Landing, *,
        *'s Claim, * Depot, *, *'s Luck, Point *, *'s Halt, * Field, *, *'s Star, * Heights, *,
        *'s Find, * Deep, *'s Gift, * Base, *, *'s Rock, Cape *, *, *'s Dream, * Yards, *'s Stand,
        * Hold, *, *'s Gamble, Mount *, *, *'s Fall, * Crossing, *'s Prize, * Mines, *, *'s Choice,
        * Quay, *, *'s Ferry, * Wells, *'s Due, * Works, *, *'s Wager, * Relay, *
    """),
)

# Places on Earth that the settlers missed.
HOMELANDS = Pattern(
    spaced("""
        Aberdeen Abydos Accra Adelaide Aden Agadir Agra Albion Aleppo Algarve Almaty Amalfi Andorra
        Anjou Annecy Antioch Antwerp Aragon Ararat Argyll Arles Armagh Arusha Asmara Aswan Atacama
        Athens Attica Avignon Axum Azores Babylon Bahia Baikal Bali Bamako Bengal Benin Bergen
        Bilbao Biscay Bohemia Borneo Bremen Bristol Brittany Bruges Bukhara Burgundy Busan Byblos
        Cadiz Cairo Calais Capri Carthage Cashel Castile Cebu Chennai Cordoba Corfu Corinth Cornwall
        Corsica Crete Cusco Cyprus Dakar Dakota Dalmatia Damascus Danube Darwin Delft Delhi Delphi
        Denali Devon Donegal Dover Dresden Dublin Dundee Dunedin Durban Ephesus Eritrea Fiji
        Flanders Florence Galicia Galway Ganges Gascony Geneva Genoa Ghent Goa Gobi Gondar Gotland
        Granada Halifax Hanoi Harar Havana Hebrides Hobart Hokkaido Iberia Iona Isfahan Ithaca Izmir
        Jaipur Jakarta Java Jericho Jutland Kalahari Kampala Kandy Karelia Karnak Kashmir Kathmandu
        Kerala Kerry Khiva Kigali Kilkenny Kilwa Knossos Kobe Kodiak Krakow Kyoto Labrador Lagos
        Lamu Lhasa Lima Lisbon Lombardy Lucerne Luxor Luzon Macau Madeira Malabar Malta Manila
        Marathon Mekong Memphis Meroe Milan Mombasa Montana Moravia Muscat Mycenae Mysore Nairobi
        Nantucket Naples Nara Natal Navarre Nazca Nevada Nineveh Normandy Nubia Oaxaca Odessa
        Okinawa Olympia Ontario Oman Oregon Orinoco Orkney Osaka Oslo Otago Oxford Palermo Palmyra
        Pamir Panama Patagonia Penang Perth Petra Picardy Plymouth Potosi Prague Provence Quebec
        Quito Rabat Ravenna Rhodes Riga Sahara Saigon Salem Samarkand Samoa Santiago Sardinia
        Savannah Savoy Saxony Serengeti Seville Shetland Shiraz Sicily Sidon Siena Skye Smyrna
        Sofala Sonora Sparta Sumatra Sydney Syracuse Tabriz Tahiti Tallinn Tamar Tangier Tasmania
        Tbilisi Thebes Tikal Timbuktu Timor Tobago Toledo Trieste Trinidad Troy Tunis Tuscany Tyrol
        Ulster Uppsala Utrecht Valencia Venice Verona Vienna Vilnius Volga Warsaw Windsor Yangtze
        York Yucatan Yukon Yunnan Zambezi Zanzibar Zealand Zurich
    """),
    listed("""
        New *, *, Little *, *, Distant *, New *, *, Nova *, *, High *, New *, *, * Anew, *, Outer *,
        New *, *, Second *, *, *
    """),
)

# What the first survey saw. Any of these words suits any of these frames.
LANDMARKS = Pattern(
    spaced("""
        Amber Ancient Angel Barren Bitter Blind Blue Brass Brave Bright Broad Broken Bronze Buried
        Burnt Calm Chalk Cinder Clear Cloud Cold Copper Crooked Crow Crystal Dawn Deep Devil's
        Diamond Dry Dust Eagle Empty Evening Fool's Frozen Ghost Giant's Glass Golden Grand Gray
        Green Gull Haunted Hidden Hollow Honey Hungry Idle Iron King's Last Lazy Lone Long Lost
        Lucky Marble Miner's Misty Moon Morning Moss Narrow Nickel Old Owl Pale Pine Proud Quiet
        Ragged Rain Rose Rough Ruby Rust Safe Salt Sand Shadow Silent Silver Singing Slow Smoke Snow
        Spring Stark Steel Still Storm Stray Summer Sun Sweet Swift Tin Twin Weary Whistling Wild
        Windy Wolf
    """),
    listed("""
        * Harbor, * Mesa, * Gate, * Ridge, * Haven, * Tower, * Valley, * Reef, * Garden, * Bluff,
        * Road, * Spire, * Creek, * Acre, * Crag, * Shore, * Basin, * Bridge, * Meadow, * Peak,
        * Cove, * Mooring, * Canyon, * Lake, * Arch, * Sky, * Ford, * Dome, * River, * Flats,
        * Bell, * Lodge, * Falls, * Horizon, * Bay, * Cairn, * Moor, * Hall, * Forge, * Trail,
        * Beacon, * Glen, * Sound
    """),
)

# Navigators' and astronomers' words, with a catalogue's suffix.
CHARTED = Pattern(
    spaced("""
        Achernar Adhara Albedo Albireo Alcor Algol Alhena Alidade Alioth Alkaid Almach Alnair
        Alphard Ankaa Apex Aphelion Apogee Aquila Ara Argo Ascella Astrolabe Atria Auriga Axiom Axis
        Azimuth Bearing Capella Carina Castor Celaeno Cetus Chord Columba Corona Corvus Cusp Cygnus
        Datum Diphda Dorado Draco Ecliptic Elnath Eltanin Enif Epoch Equinox Fornax Gemma Gnomon
        Gradient Hadar Hamal Helix Indus Izar Kochab Lacerta Libra Limit Locus Lumen Lynx Lyra Maia
        Markab Matrix Menkar Mensa Merak Meridian Merope Mimosa Mirach Mirfak Mirzam Mizar Nadir
        Nashira Nimbus Node Octant Orbit Orrery Parallax Pavo Penumbra Perigee Pharos Pyxis Quadrant
        Radian Radius Rastaban Sabik Sadira Saiph Sargas Sextant Shaula Signal Solstice Spiral
        Syzygy Tangent Tarazed Thuban Transit Tucana Umbra Vela Vernier Vertex Volans Wezen Zaniah
        Zenith Zodiac
    """),
    listed("""
        * Prime, * Minor, * Four, * Theta, * Major, * Nine, * Quintus, * Gamma, * Two, * Prime,
        * Ultima, * Eight, * Delta, * Tertius, * Five, * Proxima, * Sigma, * Three, * Prime,
        * Omega, * Six, * Beta, * Twelve, * Outpost
    """),
)

# What somebody said on landing.
SAYINGS = Pattern(
    listed("""
        After All, All Hands, All Saints, All's Well, Almost Home, Amen Corner, Any Port,
        As Promised, At Last, Bad Penny, Bare Bones, Beg Pardon, Best Guess, Better Days,
        Better Luck, Big Sky, Blank Slate, Bon Accord, Bon Voyage, Borrowed Time, Bottom Dollar,
        Buena Vista, By and By, Carpe Diem, Carry On, Castaway, Cat's Cradle, Clean Break,
        Close Call, Close Enough, Cold Comfort, Come Lately, Come What May, Common Ground,
        Daily Bread, Day's End, Dead Reckoning, Dear Bought, Dog Watch, Don't Ask, Double Down,
        Due Course, Early Days, Easy Street, Elbow Room, Elsewhere, Even Keel, Even Odds,
        Ever After, Fair Enough, Fair Shake, Fair Warning, Fair Winds, False Dawn, Far Enough,
        Fiat Lux, Fiddler's Green, Final Offer, Finders Keepers, Fine Print, First Light,
        Forty Winks, Four Winds, Fresh Start, Full Circle, Full Stop, Godspeed, Good Faith,
        Good Hope, Good Measure, Good Riddance, Grace Note, Half Measure, Halfway, Hard Bargain,
        Hard Won, Heart's Ease, Here Be Dragons, Hereafter, High Hopes, High Noon, High Water,
        Hither, Home Free, Home Stretch, Honest Mistake, Hope Deferred, If Only, Journey's End,
        Just Deserts, Just So, Kingdom Come, Land's End, Last Call, Last Laugh, Last Resort,
        Last Straw, Last Word, Late Harvest, Leap Year, Least Said, Lesser Evil, Long Haul,
        Long Odds, Long Shot, Loose End, Lost and Found, Low Tide, Make Do, Mea Culpa,
        Milk and Honey, Mind the Gap, Near Miss, Never Mind, Nevermore, New Leaf, Next Time,
        Nine Lives, No Regrets, No Return, Nobody's Fault, Not Yet, Nowhere, Odd Lot, Old Habits,
        Once More, One More Jump, Open Door, Our Turn, Paid in Full, Parting Shot, Pay Dirt,
        Perchance, Pipe Dream, Plain Sailing, Plan B, Point Taken, Potluck, Promised Land,
        Quid Pro Quo, Rain Check, Rainbow's End, Rough Justice, Safe Conduct, Saving Grace,
        Say When, Sea Change, Second Chance, Second Wind, Seven Bells, Short Straw, Silver Lining,
        Slim Pickings, Small Mercy, Small Wonder, So Be It, So Far, Someday, Square One,
        Stone's Throw, Stopover, Sure Thing, Tall Order, Tall Tale, Terra Firma, Thereabouts,
        Thin Ice, Third Try, This Will Do, Three Wishes, Thus Far, Time Enough, Tomorrow,
        Touch and Go, True North, Turnabout, Twice Shy, Two Bits, Ultima Ratio, Wait and See,
        Watch and Ward, Well Met, Whereabouts, Why Not, Wild Card, Wild Goose, Wit's End,
        World's End, Wrong Turn, Year One, Yesterday
    """),
)

# Whom the ship, or the world, was named for.
PATRONS = Pattern(
    spaced("""
        Ada Adela Agatha Agnes Alma Amara Amelia Anika Astrid Beatrix Bridget Carmen Cecilia Celeste
        Clara Cora Dalia Delia Edith Elena Eliza Esme Esther Eudora Farida Fiona Flora Greta Hannah
        Hedda Helena Hilda Ilse Imani Ines Ingrid Irene Isabel Jocelyn Judith Kira Lavinia Leila
        Lucia Lydia Mabel Marisol Marta Matilda Mei Mirabel Miriam Nadia Naomi Nell Nora Odile Olga
        Paloma Priya Ramona Rosa Ruth Sabine Signe Sofia Sonia Sylvia Tabitha Teresa Thea Ursula
        Vera Willa Yara Yvonne Zora
    """),
    listed("""
        Saint *, Lady *, Fair *, Santa *, Queen *, Dear *, Bonny *, Bella *, Mother *, Dame *
    """),
)
