"""What people are called in each of the sixteen tongues. The lists are frozen.

A family name is one of the tongue's stems with an ending from here, so that people sound like the
worlds around them.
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


# Given names that travel. Each world has a few of them beside its own.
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
        """Aelia Antonia Calva Camilla Cassia Delia Domna Fabia Fausta Galla Hilaria Junia Laelia
        Livia Lucilla Marcia Nona Octavia Paula Rufina Sabina Tertia Tullia Vibia""",
        """Aulus Blaise Caius Cato Celer Crispin Decius Felix Festus Gallus Ignace Lucan Macer
        Manius Otho Pius Remy Rufus Silvan Titus Ursin Varro Vitus Zeno""",
        "ian ius ino ari ello ens",
    ),
    tongues.HELLENIC: _kin(
        """Agathe Althea Chloe Damaris Doris Eirene Eleni Eudora Hero Ianthe Ione Kleio Korinna
        Lysandra Melina Myrto Niobe Phoebe Rhoda Sappho Thalia Thekla Xanthe Zoe""",
        """Alexis Andreas Bion Damon Dion Evander Hektor Iason Kimon Kosmas Leon Linos Lykos Makis
        Milon Myron Nestor Nikias Orestes Pavlos Philon Stavros Theron Timon""",
        "ides akis atos iadis ellis eas",
    ),
    tongues.NORSE: _kin(
        """Aasa Astrid Bodil Dagny Ebba Embla Frida Gerd Gunvor Hedda Hilde Ingunn Jorun Kari Liv
        Ragna Runa Signe Sigrun Solveig Thyra Tove Unni Ylva""",
        """Anders Arvid Bjarne Egil Einar Eskil Finn Gunnar Hakon Halvar Ivar Jens Knut Leif Magnus
        Njal Odd Olav Rolf Sindre Snorri Sverre Torben Ulf""",
        "nes strom dahl lund qvist rud",
    ),
    tongues.BRYTHONIC: _kin(
        """Anwen Bethan Bronwen Carys Delyth Eira Elowen Enid Ffion Gwen Heledd Jenna Kerra Lowri
        Mair Megan Morwen Nerys Nia Olwen Rhian Senara Sian Tegan""",
        """Aled Alun Bevan Bryn Cadoc Dafydd Denzil Dylan Emrys Gareth Gethin Huw Idris Ifor Jago
        Kenver Lloyd Madoc Owain Perran Rhodri Rhys Tudor Wyn""",
        "ard ow ys ey an ion",
    ),
    tongues.OCEANIC: _kin(
        """Ahulani Anahera Aroha Eleni Hana Hinewai Huia Iolana Kaia Keala Lanea Leilani Mahina
        Maile Malia Marama Mere Moana Nalei Noelani Pania Sina Tiare Vaiana""",
        """Akamu Anaru Eru Hemi Hoku Ikaika Ioane Kahoa Keanu Kimo Koro Makoa Manaia Matiu Nikau
        Pita Rawiri Sefa Sione Tamati Tavita Teiki Tevita Wiremu""",
        "lani mori fale tupu hiwa lua",
    ),
    tongues.INSULAR: _kin(
        """Akane Asuka Chie Emi Fumiko Hinata Hotaru Izumi Junko Kaede Keiko Mariko Mayu Midori
        Misaki Nanami Noriko Reiko Rin Sachi Shizu Tamaki Umeko Yoko""",
        """Akio Daichi Eiji Genji Goro Hideo Hiro Isamu Jiro Kaito Kenji Kenta Makoto Minoru Noboru
        Osamu Ren Ryo Saburo Shin Sota Tetsu Toru Yuto""",
        "da no mura moto guchi be",
    ),
    tongues.SAVANNA: _kin(
        """Abeni Adia Amara Asha Bahati Chipo Dalila Eshe Farai Halima Imani Kesi Lindiwe Makena
        Nala Neema Nomsa Rehema Rudo Sanaa Thandi Wanja Zawadi Zuri""",
        """Abasi Baraka Bongani Chuma Daudi Faraji Gatimu Hamisi Jabari Jelani Juma Kamau Kito Lwazi
        Mosi Mwangi Obi Sefu Sipho Tau Tendai Themba Tumelo Zuberi""",
        "ande oyo eka ungu ela iso",
    ),
    tongues.HIGHLAND: _kin(
        """Ameyal Anahi Atl Citlali Eloxo Ichtaca Itzel Ixchel Izel Malin Metzli Miyaoa Nahui Nelli
        Nenetl Quiahui Sacnite Teyacapan Tlalli Tonal Xilonen Xochitl Yaretzi Zyanya""",
        """Acalan Balam Cipac Coatl Cualli Ehecatl Huemac Ikal Itzco Kan Matlal Mazatl Milin Necalli
        Nezahual Nopal Ocelo Ollin Tenoch Tezca Tizoc Tochtli Yaotl Zolin""",
        "tl pil hua xin yotl mitl",
    ),
    tongues.SLAVIC: _kin(
        """Anka Bojana Danica Darya Dunya Galina Irina Jasna Katya Lada Ludmila Milena Mira Nadia
        Oksana Olga Radka Raisa Sveta Tanya Vera Vesna Zlata Zorya""",
        """Andrei Bogdan Boris Branko Dusan Fyodor Gleb Goran Igor Ilya Janko Kazimir Lev Marek
        Milos Oleg Pavel Radomir Stanko Taras Vadim Vasil Yuri Zoran""",
        "enko in ak ar yuk ets",
    ),
    tongues.DESERT: _kin(
        """Amira Anahid Azar Dalia Dina Farah Golnar Hala Jamila Laleh Leila Mahsa Mina Nadira
        Nasrin Parisa Rana Roya Salma Samira Shirin Soraya Yasmin Zahra""",
        """Adil Arash Babak Bashir Darius Farid Hakim Hamid Idris Jalal Kamran Karim Kaveh Malik
        Navid Nuri Omid Rafi Rashid Rostam Sami Tariq Yusuf Ziad""",
        "ani avi oun zadeh iri ouri",
    ),
    tongues.MONSOON: _kin(
        """Aditi Anjali Asha Bela Chandra Devi Gita Hema Indu Ishani Kamala Kavya Lata Leela Mala
        Meera Nalini Nisha Priya Radha Rekha Sarala Usha Veena""",
        """Ajay Anand Arun Bharat Dev Dinesh Gopal Harish Ishan Jagan Kiran Madhav Manoj Mohan Naren
        Nikhil Prem Rajan Ravi Rohan Sanjay Suresh Varun Vikram""",
        "kar nath van raj pal ran",
    ),
    tongues.BOREAL: _kin(
        """Aila Aino Anneli Eeva Elina Hilja Ilona Inkeri Kaisa Kerttu Lahja Liisa Maija Marjo Meri
        Noora Outi Pirjo Riikka Saara Sanna Taimi Tuula Venla""",
        """Aarne Antero Eero Eino Heikki Ilmari Jalmari Jouko Juho Kalevi Lauri Matti Mikko Niilo
        Olavi Onni Paavo Pekka Reino Sulo Tapio Toivo Urho Veikko""",
        "nen la sto maa mies harju",
    ),
    tongues.STEPPE: _kin(
        """Aigul Aisulu Altana Anar Ayla Bolor Botagoz Damira Dinara Enkhe Gerel Gulnar Jargal
        Khulan Madina Nergui Oyun Roza Sarnai Saule Tuya Yildiz Zaya Zhanar""",
        """Arman Arslan Askar Baatar Batu Berik Bolat Chuluun Daniyar Erlan Ganbold Ilkin Kanat
        Kubat Marat Murat Nurlan Orhan Ruslan Sanjar Serik Talgat Timur Yerzhan""",
        "bek uly bayar oglu chi tay",
    ),
    tongues.MERIDIONAL: _kin(
        """Adela Alba Amparo Beatriz Bianca Carmen Chiara Dolores Elvira Fiora Graca Ines Isaura
        Jimena Leonor Lucia Marisa Nieves Noemi Paloma Pilar Rocio Rosalba Teresa""",
        """Alonso Amaro Baltasar Beppe Ciro Cosimo Diogo Duarte Eloy Enzo Fausto Gaspar Inigo Joao
        Lope Marcos Nuno Paolo Ramiro Renzo Sancho Tiago Tomas Vasco""",
        "ez ero etti es ini ado",
    ),
    tongues.SHIRE: _kin(
        """Ada Agnes Alice Bess Cecily Constance Dorcas Edith Effie Hester Hilda Ivy Joan Keziah
        Mabel Martha Maud Nell Olive Peg Prue Ruth Tamsin Winifred""",
        """Abel Alfred Amos Barnaby Caleb Cuthbert Edgar Edwin Ezra Gideon Giles Hob Hugh Jabez
        Jethro Miles Ned Osbert Percy Ralph Seth Silas Tobias Wilfred""",
        "er wright son ling ward man",
    ),
    tongues.ANCIENT: _kin(
        """Adah Amata Anat Aya Belet Dinah Elissa Enhedu Gemeti Huldah Iltani Ishara Kubaba Mahlah
        Naamah Ninsun Nisaba Puabi Shala Shiptu Siduri Tamar Tirzah Zillah""",
        """Abdi Adad Akiya Balasi Barak Dumuzi Eber Enmer Etana Gudea Hadad Hanno Hiram Ibbi Jubal
        Kurum Lamech Mago Nabu Naram Nimrod Shulgi Ubar Zimri""",
        "uni eshi ammi anu ili idu",
    ),
}
