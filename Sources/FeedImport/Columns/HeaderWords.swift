/// An idea that a header's word can stand for.
enum Notion: CaseIterable {
    case price, sale, discount, regular, advised, current, cost, lowest, dated, shipping, conditional, cents
    case per, measure, unit, reference, bulk, piece, net, gross, tax, included, excluded, percent, currency
    case name, description, short, product, id, sku, gtin, brand, category, finer, type, store, url, image, variant
    case size, weight, quantity, count, extent, stock, available, negation, status, loose, minimum, order
    case date, from, to, expiry, flag, other, filler
}

/// The words of headers, in the languages of the size tables. `*` stands for the rest of a compound or an ending.
///
/// A word that is listed whole means only that; any other word means all the patterns that it matches.
let headerWords: [(notion: Notion, words: String)] = [
    (
        .price,
        """
        *price* *preis* *prijs* *prijzen prices prix precio* preço* prezz* pvp cena ceny cenę cene *cijen* mpc vpc *pris priser \
        *priset *hinta ár preț pret fiyat* цена цены ціна стоимость *מחיר vk tarif tarifa importe kaina τιμή 価格 价格 pvc \
        pu puht puttc pvht pvttc paid
        """
    ),
    (
        .sale,
        """
        sale* promo* special* discounted* reduced deal angebot* aktion* sonder* actie* aanbieding* bonus oferta offerta \
        solde* rebaja* scontato akc* poseb* pop snižen* sleva zlevn* kampanj* tilbud* rea tarjous* акци* распродаж* *מבצע
        """
    ),
    (
        .discount,
        "discount discounts save saving* rabat* korting* remise réduction descuento* desconto sconto popust* скидк* *הנחה"
    ),
    (
        .regular,
        """
        regular* normal* list listen* lista listino old* was original* previous prev before standard strike* streich* \
        compare* alt alter oud oude ancien barré anterior antes antigo precedente pieno stara původní běžná redovn* \
        ordinarie ord før старая обычная mrp statt
        """
    ),
    (.advised, "rrp msrp uvp srp recommended suggested advies* conseillé recomendado consigliato sugerowana ррц"),
    (
        .current,
        """
        current* now final selling sell retail shelf actual our effective verkauf* verkoop* consument* vente venta venda \
        vendita maloprod* prodaj* detaliczna sprzedaży prodejní розничная aktuell* actuel today pv
        """
    ),
    (
        .cost,
        "cost costs costo coste custo purchase buy einkauf* ek inkoop* achat compra acquisto nabav* zakupu nákupní закуп*"
    ),
    (
        .lowest,
        """
        lowest highest low high max maximum avg average median mean history histor* anchor omnibus najni* sidr* prva \
        niedrigst* laagste change diff* margin total subtotal sum deposit *pfand* statiegeld consigne pant fee installment* \
        monthly range trend index level rank
        """
    ),
    (
        .shipping,
        """
        ship* deliver* postage freight versand* lieferzeit lieferkosten verzend* livraison envío frete spedizione dostaw* \
        doprav* dostav* frakt* доставк* משלוח
        """
    ),
    (
        .conditional,
        "member* loyalty club* card nectar subscri* tier* bulk staffel* coupon* voucher wholesale kunden* fidel* socio tarjeta карт*"
    ),
    (.cents, "cents cent pence paise minor centimes"),
    (.per, "per pro je par por al au za po na pr за ל"),
    (
        .measure,
        "kg kilo* g gr gm gms gram grams gramm l lt ltr litre* liter* litro* ml cl lb lbs oz m2 кг г гр л мл קג גרם"
    ),
    (
        .unit,
        """
        unit units uom um measure* *einheit* me *eenheid* eenh ud und unité unitaire mesure unidad* unidade unitario medida unità \
        misura jednost* jednot* mj jm jmj jed jedin* *mjer* miary měrná enhet* enhed* yksikkö* ед единиц* изм* יחיד* מידה ppu
        """
    ),
    (.reference, "base basis* grund* referen* référence comparison comparative compar jämför* jmf jfr cup vergleich*"),
    (
        .bulk,
        "case cases carton* karton* box collo* colli* colis caja caixa gebinde* vpe ve doos pack packs package paket pkg"
    ),
    (
        .piece,
        "each piece pieces pcs stück* stk stuk* pièce* pieza* pezz* szt* ks kom styck* шт einzel* pu puht puttc pz"
    ),
    (.net, "net nett netto* neto neta nette líquido ht puht pvht нетто"),
    (.gross, "gross brutto* bruto brut ttc puttc pvttc брутто"),
    (.tax, "tax* vat mwst ust btw tva iva pdv* dph moms mva gst ндс מעמ"),
    (.included, "incl* inc inkl* with con com mit met s z sa с"),
    (.excluded, "excl* exc ex exkl* zzgl without sin sem senza ohne zonder hors bez без"),
    (.percent, "percent* pct rate prozent* procent* porcentaje taux stawka sazba stopa"),
    (.currency, "currenc* curr ccy währung* waehrung valuta devise moneda moeda divisa waluta měna валюта מטבע"),
    (
        .name,
        """
        *name names nm *title titel titre título titolo *bezeichnung* bez *naam nom libellé désignation nombre nome denomina* \
        nazwa název názov naziv* ime *namn *navn benämning nimi наименование название назва שם denumire adı label 商品名
        """
    ),
    (.description, "*description* desc descr* *beschreibung *omschrijving opis popis beskriv* *text описание תיאור"),
    (.short, "short kurz* korte court corta breve"),
    (
        .product,
        """
        product* item* article* artikel* art artikl* produkt* produit* producto* produto* prodott* articol* artículo* \
        artigo proizvod* prod towar* zboží vara vare* tuote* товар* номенклатура *מוצר *פריט goods ware ürün* what
        """
    ),
    (
        .id,
        """
        id *code codes no nr num number *nummer artnr ref código codigo cod codice kod kód šifr* sif šifa indeks symbol \
        код קוד מקט plu uuid identifier aid pid asin key
        """
    ),
    (.sku, "sku артикул"),
    (
        .gtin,
        "gtin* ean* upc* barcode* barkod* barras barre barres kreskowy čárový streckkod* stregkode strekkode штрих* ברקוד"
    ),
    (
        .brand,
        """
        brand* manufactur* maker vendor marke* hersteller* merk* marque fabricant* marca marka producent* značka výrobce \
        proizvođač *märke mærke бренд производитель марка מותג *יצרן
        """
    ),
    (
        .category,
        """
        *categor* cat *kategor* kat aisle department dept section *group *gruppe wg *groep rayon famil* sección secção \
        reparto grupo grupa skupina struktura *grupp категория группа раздел קטגוריה מחלקה breadcrumb* collection
        """
    ),
    (.finer, "sub* unter* sous pod* подкатегория"),
    (.type, "type typ tipo kind class"),
    (
        .store,
        """
        store* shop* supermar* retailer merchant seller supplier* market markt chain branch filial* händler lieferant* \
        geschäft laden winkel leverancier magasin enseigne fournisseur tienda comercio sucursal proveedor loja negozio \
        fornitore sklep obchod prodejna trgovina prodavaonica poslovnica butik* магазин поставщик חנות רשת סניף where
        """
    ),
    (.url, "*url *link href uri lien enlace ссылка קישור"),
    (.image, "*image* img* photo* picture* thumb* bild* afbeelding* foto* slika zdjęcie icon logo video media"),
    (.variant, "variant* variation* option* offer offers skus sizes prices"),
    (
        .size,
        """
        *size *content contents grammage *inhalt* *größe *groesse grösse füllmenge *inhoud inh *verpakking verpackung* packung* \
        packag* packing contenance conditionnement format formato taille tamaño contenido presentaci* envase conteúdo \
        embalagem tamanho confezione contenuto opakowani* gramatura balení obsah pakiranje storlek förpackning* størrelse \
        pakning* фасовка упаковка размер גודל תכולה 内容量
        """
    ),
    (
        .weight,
        """
        *weight* wt volume* vol *gewicht poids peso waga masa pojemność objętość hmotnost objem težina *vikt *vægt *vekt \
        volym вес масса объем משקל נפח capacity
        """
    ),
    (
        .quantity,
        "*quantity qty *menge hoeveelheid quantité qté cantidad quantidade quantità ilość množství *količin* kol mängd mængde количество כמות"
    ),
    (.count, "count anzahl aantal antal antall liczba počet"),
    (
        .extent,
        "length width height depth dimension* länge breite höhe serving* portion* nutri* energy fat protein alcohol"
    ),
    (
        .stock,
        "*stock* inventory *bestand *voorraad existencias estoque giacenza magazyn* stan sklad* zalih* lager* остаток מלאי soldout sold"
    ),
    (
        .available,
        "*availab* avail *verfügbar* lieferbar beschikbaar* leverbaar disponib* dostęp* dostup* tillgäng* наличи* זמין זמינות"
    ),
    (
        .negation,
        "out not unavailable outofstock soldout nicht ausverkauft uitverkocht agotado épuisé rupture discontinued"
    ),
    (.status, "status active aktiv published enabled estado"),
    (.loose, "loose weighted weighed weighable lose granel vrac שקיל"),
    (.minimum, "min minimum moq mindest* minimaal"),
    (.order, "order* bestel* commande pedido"),
    (.date, "*date* *datum time timestamp updated* created* fecha data dátum дата תאריך"),
    (.from, "from start* begin* von ab vanaf début desde inicio od från"),
    (.to, "to end ends until till bis tot fin hasta do ende"),
    (.expiry, "valid* expir* gültig* geldig"),
    (.flag, "is has on flag"),
    (
        .other,
        """
        meta seo review* rating* related similar tag tags keyword* search slug handle parent country origin author user \
        customer address file note* comment* ingredient* allergen* color colour only samo online mpn
        """
    ),
    (
        .filler,
        "the of in de del da di du des la le der for and i u w v value amount val details attributes info display formatted node edges fields"
    ),
]
