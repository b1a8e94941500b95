// Shopping
