//! Reading CSV and TSV that have a record a row.

use sentplan_triples::Format::Csv;
use sentplan_triples::{DecimalMark, Layout, RecordMapping, TripleReader};

use crate::{assert_refused, facts, lines, said};

#[test]
fn the_tool_that_wrote_a_table_makes_no_difference() {
    for table in [
        "name,area,floors,tone\nMill,1.5,4,grey\nBarn,2,,",
        "name;area;floors;tone\nMill;1,5;4;grey\nBarn;2",
        ",name,area,floors,tone\n0,Mill,1.5,4.0,grey\n1,Barn,2,NaN,nan",
        "Unnamed: 0;name;area;floors;tone\n0;Mill;1,5;4,0;grey\n1;Barn;2;;NULL",
        "\"\"\t\"area\"\t\"floors\"\t\"tone\"\n\"Mill\"\t1.5\t4\t\"grey\"\n\"Barn\"\t2\tNA\t\\N",
        ",\"Our buildings, 2024\",,,\n,,,,\n,name,area,floors,tone\n,Mill,1.5,4,grey\n,NAME,area,floors,tone\n,Barn,2,#N/A,",
        "Our buildings,Unnamed: 1,Unnamed: 2,Unnamed: 3\n,,,\nname,area,floors,tone\nMill,1.5,4,grey\nBarn,2,,",
        "name,area:float,floors:int,tone:string[],x:IGNORE\nMill,1.5,4,grey,1\nBarn,2,,,2",
        "item,itemLabel,area,floors,toneLabel\nhttp://w.example/Q1,Mill,1.5,4,grey\nhttp://w.example/Q2,Barn,2,,",
        "?it\t?name\t?area\t?floors\t?tone\n<urn:1>\t\"Mill\"@en\t1.5\t\"4\"^^<urn:int>\t<urn:grey>\n<urn:2>\t\"Barn\"\t2\t\t",
    ] {
        let expected =
            ["Mill | area | 1.5; Mill | floors | 4; Mill | tone | grey", "Barn | area | 2"];
        assert_eq!(lines(table, Csv), expected, "{table}");
    }
}

#[test]
fn a_cell_changes_only_where_its_meaning_is_sure() {
    for (cell, expected) in [
        ("1,500", "1500"),
        ("1.249,90", "1249.90"),
        ("1 249,90", "1249.90"),
        ("555 123 456", "555 123 456"),
        ("192.168.100.200", "192.168.100.200"),
        ("14/02/2024", "2024-02-14"),
        ("2/14/2024", "2024-02-14"),
        ("1.2.2024", "2024-02-01"),
        ("2024.1.2", "2024.1.2"),
        ("01/02/2024", "01/02/2024"),
        ("2024/02/01", "2024-02-01"),
        ("NA", "NA"),
        ("Nan", "Nan"),
        ("007", "007"),
        ("['a, b', 'c']", "a, b; Mill | p | c"),
        (
            r#"["Ann's", 'a "b"', 'c\'', 2, None]"#,
            r#"Ann's; Mill | p | a "b"; Mill | p | c'; Mill | p | 2"#,
        ),
        ("{'value': 2, 'unit': 'kg'}", "2 [kg]"),
        ("[citation needed]", "[citation needed]"),
        ("1 days 01:30:00", "PT25H30M0S"),
        ("1,5e-05", "1.5e-05"),
        ("1.249,00 €", "1249.00 €"),
        ("12,5 %", "12.5%"),
        ("2/14/2024 9:05", "2024-02-14 09:05"),
        ("2/14/2024 9:05 PM", "2/14/2024 9:05 PM"),
    ] {
        assert_eq!(
            lines(&format!("name\tp\nMill\t{cell}"), Csv),
            [format!("Mill | p | {expected}")]
        );
    }
}

#[test]
fn three_columns_are_records_only_where_the_cells_show_it() {
    for (table, first) in [
        ("Town,Country,Population\nNorvik,Norland,48210", "Norvik | Country | Norland"),
        ("fruit,price,colour\nlime,2,green", "lime | price | 2"),
        ("name,colour,size\nlime,green,small", "lime | colour | green"),
        ("product,room,price\nKettle,kitchen,4\nLamp,hall,5", "Kettle | room | kitchen"),
        ("flight,from,to\nNV12,Norvik,Skarv", "NV12 | from | Norvik"),
        ("region,2019,2020\nNorth,4,5", "North | 2019 value | 4"),
        ("Ann,likes,tea\nBob,age,41", "Ann | likes | tea"),
        ("Ann,Likes,tea\nAnn,Age,41", "Ann | Likes | tea"),
        ("Ann,Likes,tea\nBob,Age,41", "Ann | Likes | tea"),
        ("Low Tide,recordLabel,Tarn\nLow Tide,genre,folk", "Low Tide | recordLabel | Tarn"),
        ("area,country,town\n2,Norland,Skarv", "Skarv | area | 2"),
        ("name,weight_kg\nPot,1.2 kg", "Pot | weight_kg | 1.2"),
        ("Ann,LIKES,tea\nBob,BORN_IN,1980", "Ann | LIKES | tea"),
        ("Ann,Lives in,Skarv\nBob,Born in,1980", "Ann | Lives in | Skarv"),
        ("fruit,colour,taste\nlime,green,sour", "fruit | colour | taste"),
    ] {
        assert_eq!(facts(table, Csv)[0], first, "{table}");
    }
}

#[test]
fn other_shapes_of_table_are_records_too() {
    for (table, expected) in [
        (
            "name,type,start,end\nFair,show,1,2",
            "Fair | type | show; Fair | start | 1; Fair | end | 2",
        ),
        ("field,value\nname,Mill\nfloors,4", "Mill | floors | 4"),
        (",area,area\n,min,max\ntown,,\nSkarv,1,2", "Skarv | min area | 1; Skarv | max area | 2"),
        ("name,height\n,(m)\nMill,12\nTotal,12", "Mill | height | 12 [m]"),
        ("country,town,area\nNorland,Skarv,2", "Skarv | country | Norland; Skarv | area | 2"),
        (
            "Places,,Sizes\ntown,country,area\nSkarv,Norland,2",
            "Skarv | country | Norland; Skarv | area | 2",
        ),
        ("name,address.city\nInn,Skarv", "Inn | city | Skarv"),
        ("date,rain_mm\n2024-03-01,2", "2024-03-01 | rain_mm | 2"),
    ] {
        assert_eq!(lines(table, Csv), [expected], "{table}");
    }
}

#[test]
fn the_caller_overrides_the_choice() {
    let read = |table: &str, layout| {
        said(&TripleReader::new(table.as_bytes(), Csv).layout(layout).next().unwrap().unwrap())
    };
    assert_eq!(
        read("name,colour,size\na,b,c", Layout::Triples),
        ["name | colour | size", "a | b | c"]
    );
    assert_eq!(
        read("item,type,value\nPin,brass,2", Layout::Records),
        ["Pin | type | brass", "Pin | value | 2"]
    );
}

#[test]
fn a_row_of_data_is_not_taken_for_a_header() {
    for table in [
        "Ann,likes,tea,0.9\nBob,owns,Rex,0.8",
        "Ann,likes,tea,wiki\nBob,owns,Rex,wiki",
        "name,Mill\ntone,grey",
    ] {
        assert_refused(table, Csv, 1, "--format records");
    }
}

#[test]
fn a_misspelt_column_of_the_mapping_is_an_error() {
    let mapping = RecordMapping::new().skip("pasword");
    let mut reader = TripleReader::new(&b"name,password\nAnn,x"[..], Csv).mapping(mapping);
    assert!(
        reader.next().unwrap().unwrap_err().to_string().ends_with("no column is headed `pasword`")
    );
}

#[test]
fn a_number_that_could_be_two_is_settled_by_others_or_refused() {
    assert_eq!(facts("name;area;height\nMill;1.500;2,5", Csv)[0], "Mill | area | 1500");
    assert_eq!(facts("name;area\nMill;1.500\nBarn;2.5", Csv)[0], "Mill | area | 1.500");
    let table = "name;area\nBarn;2\nMill;1.500";
    assert_refused(table, Csv, 3, "`1.500` may be a fraction");
    let reader = TripleReader::new(table.as_bytes(), Csv).decimal_mark(DecimalMark::Comma);
    assert_eq!(said(&reader.last().unwrap().unwrap()), ["Mill | area | 1500"]);
}

#[test]
fn rows_are_about_the_names_that_differ_and_a_firm_may_be_called_total() {
    assert_eq!(facts("city,hotel,stars\nSkarv,Inn,3\nSkarv,Lodge,4", Csv)[1], "Inn | stars | 3");
    assert_eq!(facts("name,wells\nTarn,3\nTotal,4", Csv)[1], "Total | wells | 4");
}
