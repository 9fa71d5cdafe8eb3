"""What people are called in each of the sixteen tongues. The lists are frozen.

A family name is one of the tongue's stems with an ending from here, so that people sound like the
worlds around them. A few are the surnames of the settlers whom places are named after.
"""

from typing import NamedTuple

from worldgen.names import tongues
from worldgen.names.patterns import Pattern, spaced


class Kin(NamedTuple):
    women: tuple[str, ...]
    men: tuple[str, ...]
    endings: tuple[str, ...]


def _kin(women: str, men: str, endings: str) -> Kin:
    return Kin(spaced(women), spaced(men), spaced(endings))


# Given names that travel. Each subsector has some of them beside its own.
COMMON = _kin(
    """Abby Alma Anouk Billie Bree Carla Cleo Cora Dagmar Dot Edda Elke Esme Fay Flo Freda Gail
    Gemma Greta Hattie Ida Ilse Imke Jess Jo Josie Judith Kay Kit Lena Lil Lotte Lou Mae Magda Marta
    Mitzi Mona Nadine Nina Nora Odile Opal Pia Polly Renee Rita Romy Rosa Sadie Sal Sybil Tess Tilda
    Trudy Una Vi Wanda Willa Yvette""",
    """Abe Anton Arlo Axel Basil Ben Bruno Carl Clem Cole Conrad Cy Dan Dex Dom Eli Emil Ernst Fritz
    Gil Gus Hal Hank Hugo Ike Isaac Jack Joel Jonas Jude Karel Kurt Lars Leo Luc Mack Max Moss Nat
    Nico Noel Oscar Otto Piet Quinn Ray Rex Roy Rudi Sam Saul Sid Stan Theo Tom Vic Walt Wes Xavier
    Zeke""",
    endings="",
)

KIN: dict[Pattern, Kin] = {
    tongues.LATINATE: _kin(
        """Aelia Albina Antonia Aquila Aurelia Balbina Caecilia Calva Camilla Cassia Claudia
        Cornelia Delia Domna Drusilla Fabia Fausta Flavia Fulvia Galla Gratia Hilaria Hortensia
        Junia Justina Laelia Lavinia Lepida Livia Lucilla Marcia Marina Nona Octavia Paula Plautia
        Porcia Prisca Quinta Rufina Sabina Servilia Sulpicia Tertia Tullia Valeria Vesta Vibia""",
        """Albin Appius Aulus Aurel Blaise Caius Cassian Cato Celer Crispin Cyprian Decius Drusus
        Fabian Felix Festus Florian Gallus Gavius Horace Ignace Justus Lucan Lucius Macer Manius
        Marius Nerva Otho Ovid Pius Publius Quintus Regulus Remy Rufus Sergius Sextus Silvan Tacitus
        Tiber Titus Ursin Valens Varro Virgil Vitus Zeno""",
        "ian ius ino ari ello ens",
    ),
    tongues.HELLENIC: _kin(
        """Agathe Aglaia Alkmene Althea Arete Ariadne Berenike Charis Chloe Damaris Daphne Despina
        Doris Eirene Elektra Eleni Eudora Euphemia Fotini Galene Helike Hero Ianthe Ione Ismene
        Kallisto Kleio Korinna Kyra Lydia Lysandra Maia Melina Myrto Nike Niobe Olympia Petra Phoebe
        Rhoda Roxane Sappho Stella Thalia Theano Thekla Xanthe Zoe""",
        """Agathon Alexis Andreas Aris Bion Brasidas Christos Damon Demos Diodoros Dion Eumenes
        Evander Glaukos Hektor Herakles Iason Ilias Kimon Kleon Kosmas Kyros Leander Leon Linos
        Lykos Lysias Makis Markos Menon Milon Myron Nestor Niketas Nikias Orestes Panos Pavlos
        Phaidon Philon Solon Spiros Stavros Telemon Thanos Theron Timon Xenon""",
        "ides akis atos iadis ellis eas",
    ),
    tongues.NORSE: _kin(
        """Aasa Alfhild Asta Astrid Bergit Bodil Borghild Dagny Dagrun Ebba Eldrid Embla Erna
        Freydis Frida Gerd Gro Gudrun Gunvor Halla Hedda Helga Hilde Inga Ingunn Jorun Kari Karin
        Katla Liv Malin Oddny Ragna Randi Runa Saga Signe Sigrun Solveig Sunniva Svea Thora Thyra
        Tove Turid Unni Vigdis Ylva""",
        """Aksel Anders Arvid Asgeir Birger Bjarne Dag Egil Einar Eirik Erlend Eskil Finn Frode Geir
        Gorm Gunnar Hakon Halvar Harald Helge Ingvar Ivar Jens Jostein Ketil Knut Leif Magnus Mats
        Nils Njal Odd Olav Orm Ragnar Rolf Sigurd Sindre Snorri Steinar Sten Sverre Tor Torben
        Trygve Ulf Vidar""",
        "nes strom dahl lund qvist rud",
    ),
    tongues.BRYTHONIC: _kin(
        """Angharad Anwen Arwen Bethan Blodwen Branwen Bronwen Carys Catrin Ceri Cerys Delyth Dilys
        Efa Eira Elowen Eluned Enid Ffion Glenys Gwen Gwyneth Haf Heledd Iola Jenna Kerra Keyne
        Linnet Lowri Mabyn Mair Manon Megan Meriel Morwen Nerys Nesta Nia Olwen Rhian Rhonwen Senara
        Seren Sian Tanwen Tegan Wenna""",
        """Aled Alun Arthek Bevan Bleddyn Bryn Cadoc Cai Caradoc Cledwyn Dafydd Denzil Dewi Dylan
        Elis Emrys Gareth Geraint Gethin Glyn Gruffydd Gwilym Huw Hywel Idris Iestyn Ifor Iolo Jago
        Jory Kenver Lew Lloyd Madoc Meirion Merrin Morgan Osian Owain Perran Petroc Rhodri Rhys
        Selwyn Trefor Tristan Tudor Wyn""",
        "ard ow ys ey an ion",
    ),
    tongues.OCEANIC: _kin(
        """Ahulani Airini Alamea Anahera Aroha Awhina Eleni Hana Haunani Heeni Hina Hinewai Huia
        Iolana Kahiwa Kaia Kalena Keala Kiri Lagi Lanea Leilani Lupe Mahana Mahina Maile Makana
        Malia Marama Mele Mere Miriama Moana Nalei Ngaire Noelani Pania Pele Poema Pua Rangi Salote
        Sela Sina Talia Tiare Vaiana Wikitoria""",
        """Afa Akamu Anaru Ariki Eru Fetu Hemi Hoku Hone Ikaika Ioane Iosefa Kahoa Kai Kale Kanoa
        Kauri Kawika Keanu Kimo Koro Lono Losi Makoa Mana Manaia Manu Matiu Maui Nainoa Nikau Paora
        Peni Pita Rawiri Rongo Sami Sefa Sione Tama Tamati Tane Tavita Teiki Tevita Toa Viliami
        Wiremu""",
        "lani mori fale tupu hiwa lua",
    ),
    tongues.INSULAR: _kin(
        """Aiko Akane Asuka Ayame Chie Chiyo Emi Eriko Etsuko Fumiko Hanae Haruka Hinata Hisako
        Hotaru Izumi Junko Kaede Kanna Kayo Keiko Kiku Kumiko Machiko Mariko Mayu Megumi Michi
        Midori Misaki Momoko Nanami Naoko Natsumi Noriko Reiko Rin Sachi Sakura Sayuri Shizu Suzume
        Tamaki Tomoe Umeko Wakana Yoko Yuri""",
        """Akio Arata Daichi Daisuke Eiji Fumio Genji Goro Hachiro Haruto Hayato Hideo Hiro Ichiro
        Isamu Itsuki Jiro Junichi Kaito Katsu Kazuo Kenji Kenta Koji Makoto Mamoru Masao Minoru
        Naoki Noboru Osamu Raiden Ren Ryo Saburo Satoshi Shin Shiro Sota Susumu Tadao Takeshi Tetsu
        Toru Wataru Yasuo Yoshi Yuto""",
        "da no mura moto guchi be",
    ),
    tongues.SAVANNA: _kin(
        """Abeni Adaeze Adia Afia Akinyi Amara Asha Ayana Bahati Bisi Busara Chiamaka Chipo Dada
        Dalila Efua Eshe Farai Folami Furaha Halima Hasina Ifeoma Imani Jendayi Kamaria Kesi Lindiwe
        Lulu Makena Mardea Mbali Nala Nandi Neema Njeri Nomsa Pendo Rehema Rudo Sanaa Subira Tatu
        Thandi Wanja Zawadi Zola Zuri""",
        """Abasi Ade Akin Ayo Badru Baraka Bongani Chege Chidi Chuma Daudi Dumisa Emeka Faraji Femi
        Garai Gatimu Hamisi Hasani Idi Jabari Jelani Jomo Juma Kamau Kito Kofi Kwame Lekan Lwazi
        Mandla Mosi Musa Mwangi Ngugi Obi Odongo Rafiki Sefu Simba Sipho Tau Tendai Thabo Themba
        Tumelo Yaw Zuberi""",
        "ande oyo eka ungu ela iso",
    ),
    tongues.HIGHLAND: _kin(
        """Ahuic Ameyal Amoxtli Anahi Atl Centehua Chalchi Chimalma Citlali Cozamalotl Cuicatl Eloxo
        Eztli Huitzilin Ichtaca Icnoyotl Itotia Itzel Ixchel Ixtli Izel Mahuizoh Malin Mecatl Metzli
        Miyaoa Mizquitl Nahui Nelli Nenetl Nicte Papan Patli Quiahui Sacnite Tayanna Teicuh
        Teyacapan Tlaco Tlalli Tonal Xilonen Xochitl Xoco Yaretzi Yatzil Yoloxi Zyanya""",
        """Acalan Acamapi Ahuiliz Axaya Balam Cacama Canek Chimal Cipac Coatl Coyotl Cualli Cuauh
        Cuetzal Ehecatl Etzli Huemac Huitzil Ikal Itzcali Itzco Kan Kinich Matlal Mazatl Milin
        Mixcoatl Necalli Nezahual Nochtli Nopal Ocelo Olin Ollin Pacal Quauhtli Tecolotl Tenoch
        Tepin Tezca Tizoc Tlanex Tochtli Tupac Xipil Yaotl Yolotli Zolin""",
        "tl pil hua xin yotl mitl",
    ),
    tongues.SLAVIC: _kin(
        """Alena Anka Blanka Bojana Bozena Danica Darya Dobrila Dragana Dunya Galina Halyna Irina
        Ivana Jarmila Jasna Kalina Katya Ksenia Lada Lenka Ljuba Ludmila Marzena Masha Milena Mira
        Nadia Nevena Oksana Olga Polina Rada Radka Raisa Ruzena Slavka Snezana Sveta Tanya Varvara
        Vera Vesna Vlasta Yelena Zdenka Zlata Zorya""",
        """Anatol Andrei Bogdan Bojan Boris Branko Bronek Danilo Dmitri Drago Dusan Fyodor Gleb
        Goran Grigor Igor Ilya Janko Jarek Kazimir Kiril Lev Lubos Marek Matvei Milos Miro Nikita
        Oleg Ondrej Osip Pavel Petar Radomir Rurik Slavko Stanko Stepan Taras Tomasz Vaclav Vadim
        Vasil Vlad Yakov Yuri Zdenek Zoran""",
        "enko in ak ar yuk ets",
    ),
    tongues.DESERT: _kin(
        """Afsaneh Amira Anahid Azar Aziza Banu Basma Dalia Delara Dina Dunia Fairuz Farah Ghada
        Golnar Habiba Hala Hoda Jaleh Jamila Karima Laleh Lamia Leila Mahsa Marjan Maryam Mina
        Nadira Nahid Nasrin Noor Pari Parisa Rana Rasha Reem Roya Safiya Sahar Salma Samira Shirin
        Soraya Taraneh Yasmin Zahra Ziba""",
        """Adil Anwar Arash Aziz Babak Bahram Bashir Behruz Cyrus Darius Dawud Emad Farid Faris
        Firuz Ghazi Hakim Hamid Harun Hassan Idris Iraj Jalal Jamshid Kamran Karim Kaveh Khalid
        Latif Malik Mansur Mehdi Nabil Nasir Navid Nuri Omid Parviz Qasim Rafi Rashid Rostam Sami
        Sohrab Tariq Walid Yusuf Ziad""",
        "ani avi oun zadeh iri ouri",
    ),
    tongues.MONSOON: _kin(
        """Aditi Amrita Anjali Aruna Asha Bela Bhavna Chandra Charu Deepa Devi Durga Gauri Gita Hema
        Indira Indu Ishani Jaya Jyoti Kalpana Kamala Kavya Lakshmi Lata Leela Madhu Mala Malini
        Meera Mira Nalini Nandini Nisha Padma Parvati Priya Radha Rani Rekha Rupa Sarala Savita
        Shanti Tara Uma Usha Veena""",
        """Ajay Amar Anand Arjun Arun Ashok Bala Bharat Chetan Deepak Dev Dinesh Ganesh Girish Gopal
        Hari Harish Ishan Jagan Jayant Kamal Kartik Kiran Lalit Madhav Mahesh Manoj Mohan Murali
        Naren Nikhil Nitin Pranav Prem Rahul Rajan Ramesh Ravi Rohan Sanjay Sunil Suresh Tarun Uday
        Varun Vijay Vikram Yash""",
        "kar nath van raj pal ran",
    ),
    tongues.BOREAL: _kin(
        """Aamu Aila Aino Anneli Annikki Eeva Eija Elina Helmi Henna Hilja Iida Ilona Impi Inkeri
        Irja Kaisa Katri Kerttu Kirsi Kylli Lahja Lempi Liisa Lumi Maija Marjo Meri Mielikki Minna
        Noora Orvokki Outi Paivi Pirjo Raili Riikka Ritva Saara Sanna Satu Sirkka Suvi Taimi Terhi
        Tuula Venla Vieno""",
        """Aapo Aarne Ahti Aimo Antero Arvo Eero Eino Erkki Esko Hannu Heikki Ilmari Ismo Jaakko
        Jalmari Jorma Jouko Juho Kalevi Kauko Kullervo Kyosti Lasse Lauri Matti Mauno Mikko Niilo
        Oiva Olavi Onni Osmo Paavo Pekka Pentti Reino Risto Sampo Seppo Sulo Tapio Tauno Toivo Ukko
        Urho Veikko Vilho""",
        "nen la sto maa mies harju",
    ),
    tongues.STEPPE: _kin(
        """Aida Aigul Ainur Aisulu Akmaral Alima Altana Anar Asel Ayla Bayarma Bermet Bolor Botagoz
        Cholpon Damira Dariga Dinara Elmira Enkhe Erdene Gaukhar Gerel Gulnar Jargal Kamila
        Karlygash Khulan Madina Meruert Munkh Naran Nurgul Nergui Odval Oyun Roza Saran Sarnai Saule
        Solongo Togzhan Tsetseg Tuya Ulzhan Yildiz Zaya Zhanar""",
        """Abai Aibek Almas Altan Arman Arslan Askar Azamat Baatar Bakyt Batu Bayan Berik Bolat
        Chingis Chuluun Daniyar Daulet Dorj Emin Erlan Ermek Ganbold Gansukh Ilkin Jochi Kairat
        Kanat Kubat Manas Marat Murat Nazar Nurlan Oktay Orhan Ruslan Sanjar Serik Sukh Talgat Tamir
        Temir Timur Ulan Yerzhan Yesugei Zhanibek""",
        "bek uly bayar oglu chi tay",
    ),
    tongues.MERIDIONAL: _kin(
        """Adela Alba Amparo Aurora Beatriz Benedita Bianca Blanca Carmen Catalina Celia Chiara
        Concha Delfina Dolores Elvira Estela Fabiola Fiora Gianna Giulia Graca Ines Iria Isaura
        Jimena Leonor Livia Lourdes Lucia Luz Mafalda Marisa Mercedes Nieves Noemi Nuria Ofelia
        Ornella Paloma Pilar Remedios Rocio Rosalba Serena Soledad Teresa Ximena""",
        """Afonso Alonso Alvaro Amaro Aurelio Baltasar Benito Beppe Carlo Ciro Cosimo Dario Diego
        Diogo Duarte Eloy Emilio Enzo Esteban Fabio Fausto Gaspar Gonzalo Ignacio Inigo Jacinto Joao
        Lazaro Lope Lorenzo Marcos Mateo Nando Nuno Octavio Paolo Rafael Ramiro Renzo Rui Salvador
        Sancho Tiago Tomas Ugo Vasco Vito""",
        "ez ero etti es ini ado",
    ),
    tongues.SHIRE: _kin(
        """Ada Agnes Alice Annis Audrey Beatrix Bess Bridget Cecily Clemence Constance Daisy Dinah
        Dorcas Edith Effie Eliza Emmeline Faith Florrie Grace Hannah Hester Hilda Honor Ivy Jemima
        Joan Keziah Kitty Lettice Lucy Mabel Margery Martha Maud Mercy Nan Nell Olive Patience Peg
        Prue Rose Ruth Susan Tamsin Winifred""",
        """Abel Albert Alfred Ambrose Amos Arthur Barnaby Bartle Bertram Caleb Clement Cuthbert
        Diggory Ebenezer Edgar Edwin Enoch Ernest Ezra Frank Gideon Giles Godfrey Harold Herbert Hob
        Hugh Humphrey Jabez Jasper Jethro Job Lemuel Matthias Miles Ned Noah Obed Osbert Percy Ralph
        Reuben Rowland Seth Silas Tobias Wat Wilfred""",
        "er wright son ling ward man",
    ),
    tongues.ANCIENT: _kin(
        """Abital Adah Ahatu Amata Anat Arwia Ashera Atalya Aya Belet Bilhah Damkina Dinah Elissa
        Enhedu Ettu Gemeti Hagar Hodesh Huldah Iltani Ilusha Ishara Jerusha Keturah Kishar Kubaba
        Lamassi Mahlah Merab Milcah Naamah Nanaya Ninsun Nisaba Orpah Puabi Rizpah Sabit Shala
        Shiptu Siduri Tabni Tamar Tirzah Yarra Zeresh Zillah""",
        """Abdi Abner Adad Ahaz Akiya Amraphel Asher Balasi Barak Bodo Buzur Dumuzi Eber Enmer
        Eshmun Etana Gudea Hadad Hamil Hanno Hazael Himilco Hiram Ibbi Ishme Ithobal Jubal Kenan
        Kurum Lamech Lugal Mago Mattan Nabu Nahor Naram Nimrod Omri Peleg Rimush Sargon Shamash
        Shulgi Terah Ubar Uriah Yarim Zimri""",
        "uni eshi ammi anu ili idu",
    ),
}
