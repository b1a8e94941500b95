// perunit
