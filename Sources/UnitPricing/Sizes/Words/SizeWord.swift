import ByteScanning

/// What a word can mean in a size. Most words mean nothing, and some several things.
struct SizeWord: Sendable {
    var roles: Roles = []
    var unit: SizeUnit?
    /// The count that the word states by itself: 6 for `sixpack`.
    var count: UInt8 = 0

    var isKnown: Bool { !roles.isEmpty || unit != nil || count > 0 }

    /// Whether it is a unit, or something that packs are counted in.
    var isUnitOrNoun: Bool { unit != nil || !roles.isDisjoint(with: .nouns) }

    struct Roles: OptionSet, Sendable {
        let rawValue: UInt64

        // What a number can count.
        /// Any piece: `pcs`, `Stück`.
        static var piece: Roles { Roles(rawValue: 1 << 0) }
        /// `pack`, `count`: the English way, in which the size beside it is often that of each piece.
        static var pack: Roles { Roles(rawValue: 1 << 1) }
        /// A container that is labelled with its own size: `can`, `bottle`.
        static var vessel: Roles { Roles(rawValue: 1 << 2) }
        /// A container for one helping: `cup`, `pouch`.
        static var smallVessel: Roles { Roles(rawValue: 1 << 3) }
        /// A piece that is weighed with the others: `slice`, `capsule`.
        static var portion: Roles { Roles(rawValue: 1 << 4) }
        /// What goes around the pieces: `box`, `bolsa`.
        static var wrapping: Roles { Roles(rawValue: 1 << 5) }
        /// A suffix that makes a number a count: `4s`, `6er`.
        static var countSuffix: Roles { Roles(rawValue: 1 << 6) }
        /// Packs that are sold together: `lot`, `multipack`.
        static var bundle: Roles { Roles(rawValue: 1 << 7) }
        /// Not a plural, so that the number before it is no count.
        static var singular: Roles { Roles(rawValue: 1 << 28) }
        static var nouns: Roles { [.piece, .pack, .vessel, .smallVessel, .portion, .wrapping, .bundle] }

        // Small words of the grammar.
        static var of: Roles { Roles(rawValue: 1 << 8) }
        static var each: Roles { Roles(rawValue: 1 << 9) }
        static var total: Roles { Roles(rawValue: 1 << 10) }
        static var about: Roles { Roles(rawValue: 1 << 11) }
        static var drained: Roles { Roles(rawValue: 1 << 12) }
        static var per: Roles { Roles(rawValue: 1 << 13) }
        static var to: Roles { Roles(rawValue: 1 << 14) }
        static var half: Roles { Roles(rawValue: 1 << 15) }
        static var fluid: Roles { Roles(rawValue: 1 << 16) }
        static var square: Roles { Roles(rawValue: 1 << 17) }
        /// `weight`, `Inhalt`: a word that may stand between a remark and its measure.
        static var weight: Roles { Roles(rawValue: 1 << 18) }
        static var loose: Roles { Roles(rawValue: 1 << 19) }

        // Words that show that a number is not the contents.
        /// Comes before a number that names something: `No.`, `SPF`.
        static var label: Roles { Roles(rawValue: 1 << 20) }
        static var nutrient: Roles { Roles(rawValue: 1 << 21) }
        /// Comes before what the contents make or suit: `makes`, `für`, `up to`.
        static var yield: Roles { Roles(rawValue: 1 << 22) }
        /// A unit of something else: `years`, `watt`.
        static var otherUnit: Roles { Roles(rawValue: 1 << 23) }
        static var diners: Roles { Roles(rawValue: 1 << 24) }

        // Limits on a unit.
        /// Too short to be trusted in a name.
        static var cellOnly: Roles { Roles(rawValue: 1 << 25) }
        /// May come before its number: `kg 1`.
        static var leads: Roles { Roles(rawValue: 1 << 26) }
        /// Means one of itself at the end of a name: `Milk gallon`.
        static var standsAlone: Roles { Roles(rawValue: 1 << 27) }

        // Kinds of goods.
        static var drink: Roles { Roles(rawValue: 1 << 32) }
        /// Sold by the volume of the whole box.
        static var ice: Roles { Roles(rawValue: 1 << 33) }
        /// So light that a small weight is still the whole pack's.
        static var light: Roles { Roles(rawValue: 1 << 34) }
        /// Sold in multipacks that state each pot's or tin's weight.
        static var potted: Roles { Roles(rawValue: 1 << 35) }
        /// Its litres are a capacity.
        static var sack: Roles { Roles(rawValue: 1 << 36) }
        /// Any volume of it is a capacity.
        static var utensil: Roles { Roles(rawValue: 1 << 37) }
        /// Its kilograms are the wearer's or the load's.
        static var worn: Roles { Roles(rawValue: 1 << 38) }
        /// A range of kilograms is this creature's weight.
        static var creature: Roles { Roles(rawValue: 1 << 39) }
        /// Sold by length.
        static var long: Roles { Roles(rawValue: 1 << 40) }
        /// Its milligrams are a dose.
        static var medicine: Roles { Roles(rawValue: 1 << 41) }
        /// Its `5G` is a network.
        static var device: Roles { Roles(rawValue: 1 << 42) }
        /// Its ounces may be fluid ones.
        static var liquid: Roles { Roles(rawValue: 1 << 44) }
        /// A drink's name on something dry.
        static var dry: Roles { Roles(rawValue: 1 << 45) }
        /// Its portions weigh a few grams.
        static var brewed: Roles { Roles(rawValue: 1 << 46) }
        /// Its `hojas` are blades.
        static var razor: Roles { Roles(rawValue: 1 << 43) }
    }

    /// Every word that the grammar knows.
    static let table: WordTable<SizeWord> = {
        var table = WordTable(bits: 12, unknown: SizeWord())
        for (unit, words) in Vocabulary.units { table.define(words) { $0.unit = unit } }
        for (count, words) in Vocabulary.counts { table.define(words) { $0.count = count } }
        for (role, words) in Vocabulary.nouns + Vocabulary.smallWords + Vocabulary.goods {
            table.define(words) { $0.roles.insert(role) }
        }
        return table
    }()

    /// The codes of UN/CEFACT Recommendation 20 and 21, which mean something only as the whole of a unit cell.
    static let codes: WordTable<SizeUnit?> = {
        var table = WordTable(bits: 7, unknown: SizeUnit?.none)
        for (unit, words) in Vocabulary.unitCodes { table.define(words) { $0 = unit } }
        return table
    }()
}

/// The words of sizes, as space-separated lists. Case and accents don't matter.
enum Vocabulary {}
