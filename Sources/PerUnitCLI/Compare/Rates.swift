import UnitPricing

extension Session {
    /// What `--as-of`, `--by`, `--rates` and `--to` say.
    func pricingBasis() throws(Failure) -> PricingBasis {
        PricingBasis(day: try day(), dimension: invocation.choice(.by))
    }
}
