extension Vocabulary {
    static var units: [(SizeUnit, StaticString)] {
        [
            (.microgram, "mcg µg μg ug мкг"),
            (.milligram, "mg milligram milligrams milligramm мг מג"),
            (
                .gram,
                """
                g gr grs gm gms grm gram grams gramm gramme grammes gramo gramos grama gramas grammi grammo gramy gramów
                gramů grammaa г гр грамм грамма граммов גרם גרמים גר ג γρ
                """
            ),
            (.decagram, "dag dkg"),
            (.hectogram, "hg hekto etti"),
            (
                .kilogram,
                """
                kg kgs kgr kilo kilos kilogram kilograms kilogramm kilogramme kilogrammes kilogramo kilogramos quilo
                quilos kilograma kilogramy chilo кг килограмм קג קילו קילוגרם ㎏
                """
            ),
            (.tonne, "tonne tonnes"),
            (.ounce, "oz ozs ounce ounces onz onza onzas oza z"),
            (.pound, "lb lbs pound pounds libra libras lba"),
            (
                .millilitre,
                """
                ml mls mlt cc ccm cm3 millilitre millilitres milliliter milliliters mililitro mililitros mililitar мл מל
                מיליליטר ㎖
                """
            ),
            (.centilitre, "cl centilitre centilitres centiliter centilitros"),
            (.decilitre, "dl dcl decilitre deciliter"),
            (
                .litre,
                """
                l lt lts ltr ltrs lit litre litres liter liters litro litros litri litr litry litrů litrów litra litara
                litar litraa dm3 л литр литра литров ליטר ליטרים ל
                """
            ),
            (.hectolitre, "hl"),
            (.cubicMetre, "m3"),
            (.fluidOunce, "floz fz fo"),
            (.pint, "pt pts pint pints"),
            (.quart, "qt qts quart quarts"),
            (.gallon, "gal gals gallon gallons galón galones ga gl"),
            (.millimetre, "mm мм"),
            (.centimetre, "cm cms см סמ"),
            (
                .metre,
                """
                m mt mts mtr metre metres meter meters metro metros metri metr metry metrů metrów metar metara м метр
                метров מטר
                """
            ),
            (.inch, "inch inches zoll"),
            (.foot, "ft foot feet"),
            (.yard, "yd yds yard yards"),
            (.squareCentimetre, "cm2"),
            (.squareMetre, "m2 qm sqm mq kvm м2 מר ㎡"),
            (.squareFoot, "sqft ft2"),
            (.squareYard, "sqyd yd2"),
            (.dozen, "dozen doz dz dzn dutzend dozijn douzaine docena docenas dc dúzia dúzias dozzina tuzin dussin"),
            (
                .sheet,
                """
                sheet sheets sht shts blatt vel vellen feuilles hojas folhas fogli strappi listków arkuszy útržků listů
                listova listića lst ark листов листа דפים
                """
            ),
            (
                .wash,
                """
                wash washes load loads wl waschladungen wäschen waschgänge wasbeurt wasbeurten wasjes lavage lavages
                lavado lavados lv lavagens lavagem lavaggi lavaggio prań prania praní pranja pranje pr pd tvättar
                vask vaske pesua стирок стирки כביסות
                """
            ),
        ]
    }

    static var unitCodes: [(SizeUnit, StaticString)] {
        [
            (.kilogram, "KGM"), (.gram, "GRM"), (.milligram, "MGM"), (.hectogram, "HGM"), (.decagram, "DJ"),
            (.tonne, "TNE"), (.pound, "LBR"), (.ounce, "ONZ"), (.litre, "LTR DMQ"), (.millilitre, "MLT CMQ"),
            (.centilitre, "CLT"), (.decilitre, "DLT"), (.hectolitre, "HLT"), (.cubicMetre, "MTQ CBM"),
            (.usFluidOunce, "OZA"), (.ukFluidOunce, "OZI"), (.usPint, "PTL"), (.ukPint, "PTI"), (.usQuart, "QTL"),
            (.ukQuart, "QTI"), (.usGallon, "GLL"), (.ukGallon, "GLI"), (.metre, "MTR"), (.centimetre, "CMT"),
            (.millimetre, "MMT"), (.inch, "INH"), (.foot, "FOT"), (.yard, "YRD"), (.squareMetre, "MTK"),
            (.squareCentimetre, "CMK"), (.squareFoot, "FTK"), (.dozen, "DZN"),
            (.item, "C62 H87 EA PCE NAR NMP XPK XBX XCT XBO XCA XCS PR"),
        ]
    }

    /// Words that are a count by themselves.
    static var counts: [(UInt8, StaticString)] {
        [
            (2, "twinpack duopack doppelpack bipack dwupak זוג"),
            (3, "tripack triopack dreierpack שלישייה שלישיה שלישיית"),
            (4, "fourpack viererpack czteropak רביעייה רביעיה רביעיית"),
            (6, "sixpack sechserpack sześciopak שישייה שישיה שישיית"), (8, "שמינייה שמיניה שמיניית"),
        ]
    }

    /// What packs are counted in.
    static var nouns: [(SizeWord.Roles, StaticString)] {
        [
            (
                .piece,
                """
                pc pcs pce pces piece pieces item items unit units each ea eaa pair pairs stück stk stck st stueck teile
                paar stuk stuks pièce pièces unité unités paire paires p u un und unds uni unid unids unidad unidades ud
                uds unidade pieza piezas pza pzas pzs par pares peça peças pz pezzi pezzo paia szt sztuk sztuki sztuka
                ks kus kusy kusů kom ko komad komada kos kosov styck stycken stykker kpl db buc bucăți adet шт штук
                штуки штука пар יח יחידה יחידות τεμ 個 枚 本 入 개 bunch bund bos bosje botte manojo head set
                """
            ),
            (.pack, "pack pk pck pkt pak count ct cnt pakk"),
            (.bundle, "pack multipack multipak lot lote kit case kasten kiste krat fardo zgrzewka מארז"),
            (
                .vessel,
                """
                can cans cn tin tins bottle bottles btl btls jar jars carton cartons tetra keg dose dosen flasche
                flaschen glas gläser blik blikje blikjes blikken fles flesje flesjes flessen canette canettes bouteille
                bouteilles brique briques bocal bocaux flacon flacons lata latas botella botellas botellín botellines
                brick bricks brik briks bote botes tarro tarros frasco frascos envases garrafa garrafas lattina lattine
                bottiglia bottiglie puszka puszki puszek butelka butelki butelek plech plechovka plechovky láhev lahve
                lahví limenka limenke limenki lim boca boce pet burk burkar flaska flaskor flaske flasker dåse dåser boks bokser
                tölkki pullo банка банки банок бутылка бутылки бутылок פחית פחיות בקבוק בקבוקים
                """
            ),
            (
                .smallVessel,
                """
                cup cups pot pots pouch pouches tub tubs tube tubes packets becher bekers potjes kuipjes gourde gourdes
                vasito vasitos tarrina tarrinas tarritos copos potes vasetti vasetto kubki kelímky čašice bägare גביעים
                """
            ),
            (
                .portion,
                """
                slices bars sticks rolls roll sachets sachet bags teabags capsules caps capsule pods pads tablets tabs
                caplets softgels gummies lozenges pastilles cubes portions servings eggs wipes tissues nappies diapers
                pants liners blades batteries candles filters fillets burgers sausages buns muffins bagels boxes tab strips plasters tampons towels napkins cloths sponges gloves razors cartridges refills bulbs
                plates straws condoms dragees crumpets pancakes waffles scones croissants doughnuts donuts cupcakes
                baps pittas pitas naans pies tarts rashers steaks chops patties fingers nuggets meatballs lemons limes
                apples oranges bananas avocados peppers pastillen einlagen binden brötchen stäbchen kugeln bolletjes
                broodjes navullingen dragées lames mouchoirs serviettes recharges pilas compresas servilletas pañuelos
                guardanapos lenços pilhas fazzoletti salviette pannolini chusteczek kaps pastila maramica uložaka
                wraps tortillas cakes cookies biscuits cones lollies packs scheiben riegel rollen rolle beutel teebeutel btl
                kapseln tabletten portionen päckchen eier tücher windeln würfel plakjes plakken plaks repen rol zakjes zakken
                eieren doekjes luiers tranches barres rouleaux rouleau dosettes doses comprimés gélules morceaux oeufs
                œufs lingettes couches sacs paquets boîtes sticks galettes lonchas barritas rollos rollo sobres bolsitas bolsas cápsulas comprimidos
                pastillas raciones porciones rebanadas huevos toallitas pañales dosis ampollas tiras bandas velas
                cajas viales recambios servicios chicles quesitos placas paquetes bandejas fatias rolos saquetas sachês ovos fraldas
                tabletes fette rotoli bustine filtri compresse uova cialde plastrów rolki rolek torebek saszetek
                kapsułek tabletek jaj plátků role rolí sáčků kapslí tablet vajec rola vrećica kapsula kapsule kps
                tableta tablete tbl jaja flastera skivor rullar ruller påsar poser kapslar kapsler tabletter ägg æg
                rullaa пакетиков пакетика пак капсул таблеток рулона рулонов рулон яиц שקיקים שקיות קפסולות טבליות
                גלילים ביצים כמוסות
                """
            ),
            (
                .wrapping,
                """
                box bag tray packet package pkg punnet packung pkg schachtel tüte schale doos zak pakket verpakking
                boîte bte paquet barquette étui caja bolsa paquete paq bandeja estuche envase blíster caixa cx pacote
                pct embalagem emb confezione conf scatola busta opak op opakowanie balení bal kutija pakiranje förp
                paket pakke уп упак упаковка коробка אריזה חבילה 袋 箱
                """
            ),
            (.countSuffix, "s er"),
            (
                .singular,
                """
                can tin bottle jar carton tetra keg cup pot pouch tub tube dose flasche glas blik blikje fles flesje
                canette bouteille brique bocal flacon lata botella botellín brick brik bote tarro frasco garrafa vasito
                tarrina lattina bottiglia vasetto gourde puszka butelka plech plechovka láhev limenka lim boca pet burk
                flaska flaske dåse банка бутылка פחית בקבוק capsule bunch set kit lot lote case
                """
            ),
        ]
    }
}
