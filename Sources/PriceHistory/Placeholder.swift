// PriceHistory
