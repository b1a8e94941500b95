import ByteScanning

extension Currency {
    /// The currency that a whole cell or one word of a header names: an ISO 4217 code, a symbol or a word.
    package static func named(_ text: ByteText) -> Currency? {
        guard text.count <= 24 else { return nil }
        let name = names[WordKey(text)]
        guard !name.needsAmount, !name.needsCapitals || !text.hasLowercase else { return nil }
        return name.currency
    }

    /// What is written beside its amounts: `€`, `zł`, `R$`, or the code where it has no symbol of its own.
    package var symbol: String {
        switch description {
        case "EUR": "€"
        case "GBP": "£"
        case "USD": "$"
        case "CAD": "CA$"
        case "AUD": "A$"
        case "NZD": "NZ$"
        case "BRL": "R$"
        case "MXN": "MX$"
        case "HKD": "HK$"
        case "JPY": "¥"
        case "INR": "₹"
        case "ILS": "₪"
        case "RUB": "₽"
        case "UAH": "₴"
        case "TRY": "₺"
        case "KRW": "₩"
        case "VND": "₫"
        case "PLN": "zł"
        case "CZK": "Kč"
        case let other: other
        }
    }

    /// Whether an amount marked with this sign or code can be in the currency `coded`.
    package func fits(_ coded: Currency) -> Bool {
        if self == coded { return true }
        guard !hasCode, coded.hasCode else { return false }
        let users: String =
            switch description {
            case "$":
                """
                USD CAD AUD NZD ARS MXN CLP COP UYU BRL SGD HKD TWD DOP CUP BSD BBD BZD BMD BND FJD GYD JMD KYD LRD NAD \
                SBD SRD TTD XCD NIO CVE MOP TOP WST ZWG
                """
            case "kr": "SEK NOK DKK ISK"
            case "¥": "JPY CNY"
            case "Rs": "INR PKR LKR NPR MUR SCR"
            default: ""
            }
        return users.split(separator: " ").contains(coded.description[...])
    }

    /// What a word beside an amount says about its currency.
    struct Name: Sendable {
        var currency: Currency?
        /// Whether the amount is in hundredths: `99p`, `89¢`.
        var isMinorUnit = false
        /// Whether it names a currency only beside an amount.
        var needsAmount = false
        /// Whether it is an ordinary word unless written in capitals.
        var needsCapitals = false
    }

    @inlinable static var dollarSign: Currency { Currency(packed: 0x2400_0000) }
    static var euro: Currency { Currency(packed: 0x4555_5200) }

    static let names: WordTable<Name> = {
        var table = WordTable(bits: 10, unknown: Name())
        let codes = ByteText(literal: isoCodes)
        var start = 0
        table.define(isoCodes) { name in
            name.currency = Currency(packed: codes.part(start..<start + 3).reduce(0) { ($0 | UInt32($1)) << 8 })
            start += 4
        }
        table.define("all top cup try pen sos mad gel bob mop bam dop cop lak yer") { $0.needsCapitals = true }
        for (code, words) in spellings {
            table.define(words) { $0 = Name(currency: Currency(code: code) ?? Currency(sharedSign: code)) }
        }
        table.define("r ft km fr din rp rm tl р") { $0.needsAmount = true }
        table.define("p pence") { $0 = Name(currency: .sterling, isMinorUnit: true, needsAmount: true) }
        table.define("¢") { $0 = Name(currency: .dollarSign, isMinorUnit: true, needsAmount: true) }
        table.define("c ct cts cent cents") { $0 = Name(isMinorUnit: true, needsAmount: true) }
        return table
    }()

    private static let spellings: [(code: String, words: StaticString)] = [
        ("$", "$ dollar dollars"), ("kr", "kr kronor kroner"), ("¥", "¥"), ("Rs", "rs ₨"),
        ("EUR", "€ euro euros eura eurot евро"), ("GBP", "£ sterling"), ("USD", "us$ $us u$s"),
        ("CAD", "c$ ca$ can$ cdn$ $ca"), ("AUD", "a$ au$"), ("NZD", "nz$"), ("HKD", "hk$"), ("SGD", "s$"),
        ("MXN", "mx$ mex$"), ("ARS", "ar$"), ("TWD", "nt$"), ("BRL", "r$ reais"), ("PLN", "zł złoty złotych"),
        ("CZK", "kč"), ("HUF", "ft forint"), ("RON", "lei"), ("BGN", "лв"), ("HRK", "kn kuna"), ("BAM", "km"),
        ("RSD", "din дин"), ("CHF", "fr sfr franken"), ("SEK", "skr"), ("NOK", "nkr"), ("DKK", "dkr"),
        ("RUB", "₽ rur р руб рубль рубля рублей"), ("UAH", "₴ грн"), ("KZT", "₸ тг"), ("TRY", "₺ tl"),
        ("ILS", "₪ nis שח שקל שקלים"), ("INR", "₹"), ("JPY", "円 yen"), ("CNY", "元 rmb yuan"), ("KRW", "₩ 원"),
        ("VND", "₫"), ("THB", "฿ baht"), ("PHP", "₱"), ("NGN", "₦"), ("ZAR", "r"), ("IDR", "rp"), ("MYR", "rm"),
    ]

    /// Current codes, and those lately replaced that archived feeds still carry.
    private static let isoCodes: StaticString = """
        AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF
        CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD
        HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL
        LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR
        PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP
        TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF XCD XCG XOF XPF YER ZAR ZMW ZWG
        """
}
