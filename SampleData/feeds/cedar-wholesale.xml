<?xml version="1.0" encoding="UTF-8"?>
<catalogue>
  <store>Cedar Wholesale</store>
  <currency>GBP</currency>
  <product id="C01">
    <name>Basmati Rice</name>
    <brand>Lotus Field</brand>
    <category>Rice</category>
    <pack>10 kg</pack>
    <price>17.90</price>
  </product>
  <product id="C02">
    <name>Spaghetti</name>
    <brand>Casa Verde</brand>
    <category>Pasta</category>
    <pack>12 x 500 g</pack>
    <price>9.00</price>
  </product>
  <product id="C03">
    <name>Whole Milk</name>
    <brand>Cedar</brand>
    <category>Milk</category>
    <pack>4 x 2 l</pack>
    <price>5.60</price>
  </product>
  <product id="C04">
    <name>Salted Butter</name>
    <brand>Meadow Lane</brand>
    <category>Butter</category>
    <pack>20 x 250 g</pack>
    <price>39.00</price>
  </product>
  <product id="C05">
    <name>Free Range Eggs</name>
    <brand>Cedar</brand>
    <category>Eggs</category>
    <pack>5 dozen</pack>
    <price>12.60</price>
  </product>
  <product id="C06">
    <name>Extra Virgin Olive Oil</name>
    <brand>Casa Verde</brand>
    <category>Olive oil</category>
    <pack>5 l</pack>
    <price>39.50</price>
  </product>
  <product id="C07">
    <name>Ground Coffee</name>
    <brand>Night Owl</brand>
    <category>Coffee</category>
    <pack>1 kg</pack>
    <price>14.25</price>
  </product>
  <product id="C08">
    <name>Chopped Tomatoes</name>
    <brand>Casa Verde</brand>
    <category>Tinned tomatoes</category>
    <pack>4 x 400 g</pack>
    <price>2.20</price>
    <ean>5099900000079</ean>
  </product>
  <product id="C09">
    <name>Sparkling Water</name>
    <brand>Clearbrook</brand>
    <category>Water</category>
    <pack>24 x 330 ml</pack>
    <price>6.40</price>
  </product>
  <product id="C10">
    <name>Toilet Tissue</name>
    <brand>Cedar</brand>
    <category>Toilet paper</category>
    <pack>36 rolls x 200 sheets</pack>
    <price>15.00</price>
  </product>
  <product id="C11">
    <name>Brown Onions</name>
    <brand>Cedar</brand>
    <category>Vegetables</category>
    <pack>10 lb</pack>
    <price>3.80</price>
  </product>
  <product id="C12">
    <name>Clear Honey</name>
    <brand>Meadow Lane</brand>
    <category>Honey</category>
    <pack>3 lb</pack>
    <price>9.20</price>
  </product>
</catalogue>
