import TestSupport
import Testing
import UnitPricing

@Suite struct TreeDetectionTests {
    @Test(arguments: [
        #"[{"name":"Rice","size":"1 kg","price":2},{"name":"Oats","size":"500 g","price":1}]"#,
        #"{"name":"Shop","offers":[{"name":"Rice","size":"1 kg","price":2},{"name":"Oats","size":"500 g","price":1}]}"#,
        #"{"7":{"name":"Rice","size":"1 kg","price":2},"9":{"name":"Oats","size":"500 g","price":1}}"#,
        #"{"dry":[{"name":"Rice","size":"1 kg","price":2}],"cereal":[{"name":"Oats","size":"500 g","price":1}]}"#,
        #"{"data":{"edges":[{"node":{"title":"Rice","size":"1 kg","price":{"amount":"2.00"}}},{"node":{"title":"Oats","size":"500 g","price":{"amount":"1.00"}}}]}}"#,
        #"[{"name":"Rice","size":"1 kg","price":2,"history":[{"price":9},{"price":8},{"price":7}]},{"name":"Oats","size":"500 g","price":1,"related":[{"name":"X","price":5}]}]"#,
        #"[{"variants":[{"size":"1 kg","price":2}],"name":"Rice"},{"variants":[{"size":"500 g","price":1}],"name":"Oats"}]"#,
        #"[{"product":{"name":"Rice"},"price":2,"quantity":1,"unit":"kg"},{"product":{"name":"Oats"},"price":1,"quantity":500,"unit":"g"}]"#,
        #"[{"name":"Rice","price":{"now":2,"unitSize":"1 kg"}},{"name":"Oats","price":{"now":1,"unitSize":"500 g"}}]"#,
        #"[{"name":"Rice","price_info":{"unit_size":1,"size_format":"kg","unit_price":"2.00","bulk_price":"1.80"}},{"name":"Oats","price_info":{"unit_size":500,"size_format":"g","unit_price":"1.00","bulk_price":"0.90"}}]"#,
        #"{"n":"shop","d":[{"n":"Rice","l":"a","p":2,"s":"1 kg"},{"n":"Oats","l":"b","p":1,"s":"500 g"}]}"#,
        #"<r><p name="Rice" price="2" size="1 kg"/><p name="Oats" price="1" size="500 g"/></r>"#,
        #"<r><p><name>Rice</name><price currency="EUR">2</price><weight unit="kg">1</weight></p><p><name>Oats</name><price currency="EUR">1</price><weight unit="g">500</weight></p></r>"#,
        #"<r><group name="a"><o price="2"><name>Rice</name><size>1 kg</size></o></group><group name="b"><o price="1"><name>Oats</name><size>500 g</size></o></group></r>"#,
        #"<r><c><p name="Rice" price="2" size="1 kg"/><c><p name="Oats" price="1" size="500 g"/></c></c></r>"#,
        #"<t><row><field name="name">Rice</field><field name="size">1 kg</field><field name="price">2</field></row><row><field name="name">Oats</field><field name="size">500 g</field><field name="price">1</field></row></t>"#,
    ])
    func findsTheRecords(text: String) throws { #expect(try Reading(text).brief == ["Rice 2 1 kg", "Oats 1 0.5 kg"]) }

    @Test func takesTheShopAndCategoryFromAbove() throws {
        let text = """
            {"currency":"EUR","stores":[{"name":"North","categories":[{"name":"Dry","items":[{"name":"Rice","price":2},{"name":"Oats","price":1}]}]},
            {"name":"South","categories":[{"name":"Wet","items":[{"name":"Milk","price":3}]}]}]}
            """
        let found = try Reading(text).listings.map {
            "\($0.store) \($0.category ?? "") \($0.name) \($0.currency?.description ?? "")"
        }
        #expect(found == ["North Dry Rice EUR", "North Dry Oats EUR", "South Wet Milk EUR"])
    }

    @Test(arguments: [2, 3000]) func aShopThatIsNamedAfterItsRecordsIsTakenOrReported(count: Int) throws {
        let records = (1...count).map { "{\"name\":\"Rice \($0)\",\"price\":2}" }.joined(separator: ",")
        let reading = try Reading("{\"items\":[\(records)],\"store\":\"North\"}")
        #expect(reading.listings[0].store == (count < 1000 ? "North" : "shop"))
        #expect(reading.summary.guesses.count == (count < 1000 ? 0 : 1))
    }

    @Test func aKeyThatFirstComesLateStillCounts() throws {
        let text =
            String(repeating: "{\"name\":\"Plain long grain white rice 1 kg\",\"price\":2}\n", count: 9000)
            + "{\"name\":\"A 1 kg\",\"price\":2,\"sale_price\":1.5}\n{\"name\":\"B\",\"price\":2,\"in_stock\":false}\n"
        for jobs in [1, 3] {
            #expect(try Reading(text, jobs: jobs).brief.suffix(2) == ["A 1 kg 1.5 1 kg", "B unavailable"])
        }
    }

    @Test func recordsBeyondTheSurveyAreNeverDroppedInSilence() throws {
        let many = (1...1200).map { "{\"name\":\"Rice \($0)\",\"price\":2}" }.joined(separator: ",")
        let text = "{\"dry\":[\(many)],\"wet\":[{\"name\":\"Milk\",\"price\":1}]}"
        #expect(refusal { try Reading(text) }.contains("more records at \"wet\""))
        #expect(try Reading(text, profile: "{records:'*'}").summary.records == 1201)
    }

    @Test(arguments: ["shop/offer", "root/shop/offer", "/root/shop/offer", "offer", "shop.offer"])
    func findsTheRecordsThatAreNamed(path: String) throws {
        let text =
            "<root><shop><offer name='Rice 1 kg' price='2'/></shop><old><item name='Oats' price='1'/></old></root>"
        #expect(try Reading(text, profile: "{records: '\(path)'}").brief == ["Rice 1 kg 2 1 kg"])
    }

    @Test func aBadJSONLineCostsOnlyItself() throws {
        let good = "{\"name\":\"Rice 1 kg\",\"price\":2}\n"
        let reading = try Reading(good + "{\"name\":\"Oats\",\"price\":\n" + good)
        #expect(reading.outcomes.map { "\($0.status) \($0.listing.origin.line)" } == ["ok 1", "rejected 2", "ok 3"])
        #expect(refusal { try Reading(good + good + "{\"name\":\"Oa") }.contains("cut short"))
    }

    @Test(arguments: [
        ("{\"products\":[{\"name\":\"A\",\"price\":1},{\"name\":\"B\",", "cut short"),
        ("{\"error\":\"Unauthorized\"}", "no price column among \"error\""), ("[]", "no records"),
        ("```json\n[]\n```", "code fence"),
        (String(repeating: "[", count: 200), "limit of 128"),
        (
            "[{\"name\":\"A\",\"price\":1," + (1...5000).map { "\"k\($0)\":1" }.joined(separator: ",") + "}]",
            "limit of 4,096"
        ),
    ])
    func refusesAFeed(text: String, cause: String) { #expect(refusal { try Reading(text) }.contains(cause)) }
}
