// UnitPricing
