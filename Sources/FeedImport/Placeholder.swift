// FeedImport
