"""Sixteen invented tongues. A word is a stem and an ending, and any stem takes any ending.

Each borrows the sounds of a family of languages, and none claims to be one.
"""

from worldgen.names.patterns import Pattern, spaced


def _tongue(stems: str, endings: str) -> Pattern:
    return Pattern(spaced(stems), tuple(f"*{ending}" for ending in spaced(endings)))


LATINATE = _tongue(
    """
    Alt Ambr Aquil Arv Aur Brund Cael Cald Cand Carm Cast Cels Cerv Clar Corn Corv Cresc Cupr Dec
    Drus Falc Ferr Fid Flav Flor Fulg Grat Hadr Hel Hon Jov Just Laur Leg Liv Luc Magn Marc Merc
    Merid Nar Nerv Noct Nom Nov Oct Orb Pall Pont Prim Prisc Quint Rem Salv Sax Sept Sever Sid Silv
    Sol Tac Tarqu Torv Turr Umbr Val Verr Vir Viv Volt
    """,
    """
    entia erium aria ania ellum inum orum atia ona essa etum enna ina ovia urnia iana antum ensis
    ilia onium ara ista ernum entum anum iola
    """,
)

HELLENIC = _tongue(
    """
    Aeg Akr Andr Arg Chal Chel Chrys Del Dem Dor Elph Er Gal Hal Herm Hyl Iph Kal Kall Keph Kleid
    Kleom Kleor Kor Kron Kryl Kyd Kym Kyr Lar Lyk Lys Meg Mel Mes Myr Naur Nem Ner Nik Olb Olyn Orph
    Orth Pel Pher Prax Pyl Pyrr Skyr Soph Stas Sten Syr Taur Teg Tel Thal Tham Them Ther Thol Tim
    Xyl Zeph
    """,
    """
    essos antha ion eia ythos ope ene onia ander ippe opolis yra eon ithea idon ora yssa iad othe
    yne eos axos ylos arion esia emnos
    """,
)

NORSE = _tongue(
    """
    Alva Arn Aske Birke Brand Bryn Eid Eike Eld Fal Frey Gald Geir Grane Grim Hald Hauk Havre Hed
    Helm Hjal Inge Jarn Jor Kald Ketil Kol Lind Lys Mork Myr Nord Norn Orm Oster Ragn Rand Ravn Rim
    Ros Rune Saga Sele Silje Skar Skjold Sol Stav Sten Styr Sunna Sval Thrand Tind Tor Trond Ulve
    Val Varg Vester Vind Vinter
    """,
    """
    vik heim dal fjord mark stad berg sund vold borg havn fell by skog vang haug foss tun land gard
    holm vard stein ness voe sand
    """,
)

BRYTHONIC = _tongue(
    """
    Aber Arl Arv Blaen Ber Bod Brec Bren Brod Cad Caer Cal Cam Cel Cer Clyd Con Dar Der Dol Dun Eil
    Elg Elv Emr Fin Gal Gar Glas Glyn Gor Gwal Hen Ker Kin Lorn Lyd Lyr Mad Mael Maer Merl Merr Nev
    Niv Pryd Rhel Rhos Rhun Rhyd Ros Tal Tam Tarv Tav Tir Tow Treg Trem Trev Tyr Vael Yar
    """,
    """
    wyn allen owen edd ennor ith wyth avon ydd eth arth more essy ennick wen anwy arrow orran innan
    endra ellis aron dower idor inor
    """,
)

OCEANIC = _tongue(
    """
    Ahi Alo Ara Ari Ata Hale Hani Hau Here Hono Ila Iri Kahu Kai Kala Kapa Kele Kiri Koa Kona Koro
    Lani Lau Lehu Lino Lupe Mahi Maka Malu Manu Mau Meha Mele Mira Moa Moe Nalu Nani Nehe Niu Noa
    Nohe Ola Oro Pala Pele Pua Raro Roto Rua Tahi Tai Tama Tane Tau Tiri Toa Tonu Tua Ulu Vao Wai
    Wehi
    """,
    """
    nui tea loa roa hina vai rangi nora wela lei hoa tonga mahu rewa kea hele tere waka ranga pae
    riki naki kura vana nea
    """,
)

INSULAR = _tongue(
    """
    Aki Ama Asa Aya Chiyo Fuyu Hagi Hana Haru Hase Haya Hida Ina Iso Iwa Kage Kami Kane Kasu Kaze
    Kiri Kiso Kita Kiyo Koto Kuro Masa Matsu Michi Mina Mine Mizu Nami Nao Nari Natsu Oki Ori Sawa
    Saya Sayo Shino Shio Shira Sora Sugi Sumi Suzu Take Taki Tatsu Tera Toki Tomi Tomo Toyo Tsuki
    Tsuru Ume Yasu Yori Yuki Yume Yuri
    """,
    """
    kawa sato hara zaki shima mura moto hama yama zawa gata mori saka numa hashi zora bara gawa jima
    noki saki tori zumi noya
    """,
)

SAVANNA = _tongue(
    """
    Bal Bes Bul Chal Chem Chir Dal Dem Jam Jel Jum Kab Kal Kam Kar Kas Kib Kil Kis Kiv Kwal Kwez Lam
    Ler Lil Lim Lus Mab Mal Mar Mas Mbal Mber Mir Mor Mwal Mwanz Mwer Nam Nar Ndal Nyal Nyam Nyer
    Ruv Sef Sel Sen Ser Sim Son Tab Tal Tam Tem Tul Wam Yal Yel Zal Zer Zin Zul
    """,
    """
    embe uri ezi anda oro ani eni osi engo aba iwe anga ele indi oma amba ero olo asha ari ende ewa
    ozi imba ayo
    """,
)

HIGHLAND = _tongue(
    """
    Ama Amo Ate Aya Cali Chala Chapa Chia Chima Coa Cuau Copa Coyo Cozu Eca Hue Itza Ixta Iza Jala
    Mali Maza Meca Mete Mixa Mola Naha Naya Nopa Oce Oco Olin Oma Ome Papa Quetza Quia Sayu Tama
    Teli Tena Teno Teo Tetza Teza Tiza Tlaco Tlama Toca Tolo Tona Tula Xala Xico Xochi Xoco Yaca Yao
    Yolo Zaca Zapo Zoma
    """,
    """
    pan tepec tlan huac pec tzin huan nango pala chal lapa tenco yan mec zal huatl lan tla mani teca
    yuca malco xalpa
    """,
)

SLAVIC = _tongue(
    """
    Bel Ber Bor Brez Bystr Chern Dal Dobr Drag Drev Dub Dun Jas Kal Kam Kirs Kras Kres Lad Les Lip
    Lug Mal Med Mil Mir Mor Nev Nov Orl Osin Oz Plam Pol Prav Rad Rog Ros Rud Smol Sosn Sok Stol
    Strel Tern Trav Tur Tver Vel Ver Vetr Vlad Vol Volk Vor Vran Zel Zhel Zim Zor Zvon
    """,
    """
    ograd avna ovo insk itsa enka omir ensk ovka opol anov ovets evo yana olin ogor ynia ovar esna
    yansk ovny enets oyar odol oslav ilov
    """,
)

DESERT = _tongue(
    """
    Alm Arz Azh Badr Bah Barz Behr Dast Dez Fahr Far Farz Fir Ghaz Gol Hal Hav Haz Jaz Kar Kav Kerm
    Khal Lal Mans Marj Mehr Mir Nad Nahr Naj Nav Nish Parv Qad Qam Ram Ruz Sab Saf Sahr Sam Sar Sed
    Shab Shad Shahr Shir Sul Tabr Tal Tam Yas Yazd Zaf Zahr Zam Zan Zayt Zohr Zul
    """,
    """
    abad imar iyah estan ira oun afa ineh zar ash avan iyan amin ayn dar ara eddin ifa ahan adeh
    vand anjar ami ameh azan andar
    """,
)

MONSOON = _tongue(
    """
    Amara Amba Ananda Aruna Bala Bhadra Bhima Champa Charu Chitra Daya Deva Dhara Dhruva Dipa Gauri
    Hari Hema Indra Jala Jaya Jiva Jyoti Kala Kama Kavi Ketu Kiri Lalita Lila Madhu Maha Maya Megha
    Mitra Nanda Nava Nila Padma Prabha Rasa Ratna Rohi Rudra Rupa Satya Shanti Shila Sindhu Sita
    Soma Sona Surya Tapa Tara Tila Tulsi Udaya Uma Vajra Vasu Vayu Veda Vidya Vira
    """,
    """
    pur vati nagar giri garh kot pura loka desh mati puri patan nadi gram mala vara sena vali nath
    palli dham vasi sagar
    """,
)

BOREAL = _tongue(
    """
    Aamu Aava Ahti Aino Aura Halla Harma Hauki Havu Helmi Hiili Hirvi Hopea Ilma Ilta Jalo Kaivo
    Kallio Karhu Kaste Kaura Kero Kesa Kivi Koivu Kulta Kuura Kuusa Kuusi Lauha Laulu Lehti Lumi
    Mesi Neva Otava Paju Palo Pilvi Ranni Rauta Revo Routa Salo Sampo Savu Sini Sola Suvi Talvi
    Tammi Terva Toivo Tuli Tuomi Tuuli Usva Valo Vanha Vilja Vuono
    """,
    """
    la joki maa niemi koski lahti nen vesi salmi rinne linna ranta vaara kari jarvi saari virta
    selka meri lento koti mala vala suo vuori
    """,
)

STEPPE = _tongue(
    """
    Adyr Ala Altan Altyn Ara Aral Bars Bayan Bel Boro Boz Bulan Bura Dalan Darga Dava Demir Dolon
    Emel Erden Ertis Esen Gur Irgiz Kara Karga Kemin Khar Kizil Kulan Mergen Naran Naryn Noyon Oren
    Orkhon Orta Otrar Ozen Sagan Sain Sary Sayan Selen Sher Suld Tarba Tarkan Temir Tengri Tolon
    Toru Tula Tumen Turan Ulan Yar Yesil Yul Zhan
    """,
    """
    tau kol kent bulak dag gol bay tal tobe koy nur tash orda dara bek saray shan tai dala tepe
    ket kala dere
    """,
)

MERIDIONAL = _tongue(
    """
    Alc Alm Alv Arag Arb Bald Belm Brav Bren Cal Camb Card Casc Cel Cerv Cor Cord Dorm Est Fald Fior
    Font Lag Lev Lis Lor Lum Lun Madr Mall Mend Mont Monf Nav Niev Orv Pal Palm Pard Port Quer Riel
    Riv Rond Sal Sant Segr Serr Sev Sol Tarr Tav Ton Torr Val Vald Varr Veg Verd Zam Zor
    """,
    """
    oro esella ada eira anza osa ena iano edo illo eda uela ares ino alba ejo etta amar avera ueva
    iera ello aluz ales ento alta enza
    """,
)

SHIRE = _tongue(
    """
    Alder Amber Amble Apple Ashen Ather Birch Black Brack Bram Brier Brook Carn Clay Cold Cran Dar
    Dray Dove Elder Elm Ember Fair Farn Fen Fox Glen Hale Haver Hawk Hazel Heath Heron Holly Lark
    Lud Lyn Marl Oak Otter Oxen Pem Pen Quen Raven Red Rook Rush Salt Sand Sedge Stone Tad Tam Tarn
    Thorn Wal Wey Whit Win Withy Wren Wynd Yar Yew
    """,
    """
    combe bury wick ford mere stead by thorpe holt worth ley field gate moor ton dale wold bourne
    hurst stow den bridge cote well mead haven croft shaw
    """,
)

ANCIENT = _tongue(
    """
    Ab Akkar Ashur Az Bar Bel Belt Dagr Ebl Dur Elam Emm Enl Erid Esar Gir Gud Har Hatt Hurr Isin
    Kad Kal Kan Kor Lag Lam Lug Mard Mel Nabr Nam Nar Ned Nerg Nim Nin Qat Sab Sar Sarg Sel Shal
    Shub Shul Shur Sin Tar Tel Than Ugar Uruk Zab Zag Zak Zam Zed Zimr Zor Zur
    """,
    """
    adu esh ak azar ath oth ishar unna im ael eth ubar ammu arna irra ahar emet azu eshu adon iru
    onek amesh ippar ilim
    """,
)

TONGUES = (
    LATINATE,
    HELLENIC,
    NORSE,
    BRYTHONIC,
    OCEANIC,
    INSULAR,
    SAVANNA,
    HIGHLAND,
    SLAVIC,
    DESERT,
    MONSOON,
    BOREAL,
    STEPPE,
    MERIDIONAL,
    SHIRE,
    ANCIENT,
)
