extension Vocabulary {
    /// The words around a size that say what it is.
    static var smallWords: [(SizeWord.Roles, StaticString)] {
        [
            (.of, "of de d à je zu van da di po по של met mit with con com avec"),
            (.each, "each ea je chacun chacune elk cada cadauno ciascuno każdy po по"),
            (.total, "total totaal gesamt insgesamt totale razem celkem ukupno totalt yhteensä всего"),
            (
                .about,
                """
                approx approximately appx about around avg average typically typical min minimum ca cca circa etwa
                ongeveer ongev env environ aprox aproximado aproximadamente cerca ok około cirka noin около примерно lba oza
                eaa
                """
            ),
            (
                .drained,
                """
                drained abtropfgewicht abtropfgew abtropf atg abgetropft uitlekgewicht uitgelekt égoutté égouttés
                égouttée escurrido escurridos escurrida esc drenado escorrido sgocciolato sgocc odsączeniu odcieku
                ocijeđeno ocijeđena ocjeđeno avrunnen drænet avrent valutettu מסונן
                """
            ),
            (.per, "per pro je le la au par por el al a za na pr pris prijs preis price prix precio за ל"),
            (.to, "to bis tot à a al do til till до עד"),
            (.half, "half halbe halber halbes halve demi demie medio media meio meia mezzo pół půl pola halv пол חצי"),
            (.fluid, "fl fluid fld"),
            (.square, "sq square"),
            (.weight, "weight wt net netto neto gewicht inhalt inhoud poids peso masa vikt vægt вес משקל contents"),
            (.loose, "loose lose los vrac granel sfuso luzem rinfuza rfs rinf lösvikt løsvægt весовой развес"),
            (
                .label,
                """
                no nr n nº num number numero size sz größe gr maat taille t talla tamanho tam taglia rozmiar rozm vel
                velikost veličina stl storlek str размер מידה שלב spf lsf fps zf uv f factor type typ tipo tip stage step
                stufe etapa intensity intensité intensidad strength serves omega vitamin vitamina model modell series
                level in en u w v pal
                """
            ),
            (
                .nutrient,
                """
                protein proteins proteína proteínas protéines proteine proteina proteinów eiweiß eiweiss eiwit białka
                bílkovin белка חלבון carbs carb carbohydrate carbohydrates fibre fiber fat fett sugar sugars zucker
                caffeine koffein collagen bcaa
                """
            ),
            (
                .yield,
                """
                makes yields for upto under over ergibt für fuer bis voor tot pour jusqu para rende trata hasta até acima dla для до capacity capacidad capacidade holds
                """
            ),
            (
                .otherUnit,
                """
                year years yr yrs yo month months mths week weeks day days h hr hrs hour hours min mins minutes jahre
                monat monate monaten tage std jaar maanden ans mois jours años anos meses días anni mesi lat let god
                godina mj mjeseci år mån лет мес vol abv proof w watt v volt mah kw ohm gb tb mb hz kcal cal calories kj
                iu ie ply lagig laags capas slojni sl in en u star
                """
            ),
            (.diners, "pers person persons people personen personnes personas pessoas persone osób osoby osoba"),
            (.cellOnly, "z oza ga gl fo dc p ko cn hl m3 pt vel head set bund bos botte tonne tonnes"),
            (.leads, "kg g gr ml cl l lt litri grammi pz pezzi"),
            (.standsAlone, "kg kilo gallon quart pint litre liter litro dozen docena dúzia each кг קג ליטר"),
        ]
    }

    /// Kinds of goods whose sizes are written in a way of their own.
    static var goods: [(SizeWord.Roles, StaticString)] {
        [
            (
                .drink,
                """
                water soda cola lemonade tonic juice nectar smoothie drink drinks beverage beer lager ale ipa stout
                cider wine seltzer kombucha milk shake wasser mineralwasser limonade saft bier pils wein milch sap melk
                wijn eau jus boisson bière vin lait cidre agua refresco zumo jugo bebida cerveza vino leche batido suco
                sumo cerveja refrigerante leite vinho acqua succo birra latte woda sok napój piwo mleko voda pivo nápoj
                mlijeko piće vatten läsk öl juoma olut vand вода сок пиво напиток молоко מים מיץ בירה משקה חלב
                """
            ),
            (
                .ice,
                """
                ice icecream gelato sorbet sherbet frozen lolly lollies pops cones cone sticks stick bars bar sandwiches
                splits eis eiscreme ijs ijsjes roomijs glace glaces glacés cônes bâtonnets helado helados sorvete picolé
                gelado gelati lody zmrzlina nanuk sladoled glass jäätelö мороженое גלידה
                """
            ),
            (
                .light,
                """
                tea teabags infusion coffee capsules pods sachets gum mints sweetener tablets slices sliced shells
                wrappers cones cubes sheets seaweed papers lozenges chocolate chocolates biscuits cookies crackers wafers
                """
            ),
            (
                .potted,
                """
                yogurt yoghurt yogurts yoghurts joghurt yaourt yaourts yogur iogurte jogurt йогурт יוגורט tuna thunfisch
                tonijn thon atún atum tonno tuńczyk טונה salmon sardines applesauce canned tinned
                """
            ),
            (
                .sack,
                """
                bin bins bags sacks liners trash garbage refuse rubbish waste müllbeutel müllsäcke müllsack abfallbeutel
                beutel zakken påsar vreć gefrierbeutel mülleimer vuilniszakken vuilniszak afvalzakken pedaalemmerzakken vuilnisemmerzakken
                diepvrieszakken huisvuilzakken poubelle poubelles sacs congélation basura bolsas congelación residuos
                lixo sacos sacchi sacchetti spazzatura rifiuti worki śmieci pytle sáčky odpad smeće vreće vrećice vrećica vreća
                soppåsar avfallspåsar fryspåsar sopsäckar affaldsposer fryseposer søppelposer roskapussi мусора мешки
                пакеты אשפה שקיות eggs eier eieren oeufs œufs huevos ovos uova jaja jajka vejce ägg æg яйца ביצים
                """
            ),
            (
                .utensil,
                """
                kettle microwave fryer airfryer blender cooker saucepan casserole thermos flask mug mugs tumbler jug
                teapot lunchbox storage aquarium aquário heater backpack wasserkocher mikrowelle fritteuse kochtopf frischhaltedose
                trinkflasche thermoskanne rucksack magnetron waterkoker bewaardoos vershouddoos drinkfles mok beker
                schaal bouilloire friteuse gobelets biberon recipiente molde hermético cubo freidora olla barreño táper vaso vasos
                mochila panela caneca comedouro bebedouro mamadeira pentola bicchieri czajnik garnek pojemnik konvice
                hrnec posuda papirnate pvc papp pappbecher disposable desechable desechables jetables bol termofor zdjelice šalica kanta lonac zdjela bočica чайник кастрюля контейнер кружка כוסות
                """
            ),
            (
                .worn,
                """
                nappies nappy diapers diaper pants pull windeln windel luiers luier luierbroekjes couches couche
                culottes pañal pañales braguita fralda fraldas pannolini pieluchy pieluszki pieluchomajtki pleny plenky
                pelene gaćice blöjor bleer bleier vaipat подгузники трусики חיתולים
                """
            ),
            (
                .creature,
                """
                dog dogs cat cats puppy baby hund hunde katze katzen hond honden kat katten chien chiens chat chats bébé
                perro perros gato gatos cão cães cachorro cachorros cane cani gatti psa psów psy pse собак кошек
                """
            ),
            (
                .long,
                """
                foil film cling wrap tape floss cable cord rope twine string hose ribbon paper parchment folie alufolie
                frischhaltefolie backpapier klebeband zahnseide kabel aluminiumfolie vershoudfolie bakpapier papier
                aluminium étirable ruban fil aluminio papel cinta hilo fita fio pellicola carta nastro folia fólie
                taśma folija papir traka konac фольга плёнка лента кабель נייר
                """
            ),
            (
                .medicine,
                """
                tablets capsules caplets softgels vitamin vitamins tabletten kapseln comprimés gélules comprimidos
                cápsulas compresse tabletki tablete kapsule таблетки капсулы жидкость nicotine liquid vitamina
                """
            ),
            (
                .liquid,
                """
                cream creamer punch syrup dressing vinegar oil broth marinade extract sherbet sorbet gelato shampoo
                conditioner lotion wash mouthwash cleaner detergent bleach softener soap liquid eggnog espresso brew
                """
            ),
            (
                .brewed,
                "tea teabags infusion tee teebeutel thee thé tisane chá herbata čaj чай capsules pods kapseln cápsulas"
            ),
            (.dry, "mix powder powdered cheese chocolate cookies crackers chips candy sour bread"),
            (.device, "phone smartphone router modem sim wifi lte gb handy telefon teléfono celular смартфон"),
            (.razor, "razor razors rasierer rasoir maquinilla maquinillas afeitar barbear"),
        ]
    }
}
