import ByteScanning
import TextMatching
import UnitPricing

/// A rankable offer, lent for one call, that is made into an item only if it is kept.
package protocol LentOffer {
    /// The offer as the feed measures it.
    var glance: OfferGlance { get }
    /// The offer measured in `dimension`, if its text allows.
    func glance(by dimension: UnitDimension) -> OfferGlance?
    /// The whole offer, in the dimension of one of its glances.
    func item(by dimension: UnitDimension) -> ProductItem?
}

/// An offer that is whole already.
package struct WholeOffer: LentOffer {
    package let glance: OfferGlance
    private let whole: ProductItem

    /// Lends `item` to `body`.
    package static func lend(_ item: ProductItem, to body: (WholeOffer) -> Void) {
        item.withGlance { body(WholeOffer(glance: $0, whole: item)) }
    }

    package func glance(by dimension: UnitDimension) -> OfferGlance? {
        dimension == glance.quantity.dimension ? glance : nil
    }

    package func item(by dimension: UnitDimension) -> ProductItem? { whole }
}

extension ThingMatcher {
    init(things: [[Wish]]) { self.init(things: things) { SizeReader.isUnitWord($0) } }

    mutating func match(_ offer: OfferGlance) {
        let packing = Packing(isLiquid: offer.quantity.dimension == .volume, isDrained: offer.notes.contains(.drained))
        match(name: offer.name, brand: offer.brand, category: offer.category, packing: packing)
    }
}
