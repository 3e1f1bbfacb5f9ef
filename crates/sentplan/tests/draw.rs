//! Pictures, read back with an XML parser, and the threshold curve.

use roxmltree::{Document, Node, ParsingOptions};
use sentplan::draw::{Drawing, Page};
use sentplan::{
    Conjuncts, Fragment, FragmentCorpus, FragmentPlanner, Splitter, TriplePlanner, TripleSet,
};

const MARKUP: &str = r#"<b>&lt;&"x'\N\"#;

fn draw_text(planner: &FragmentPlanner<'_>, lines: &[impl AsRef<str>]) -> Drawing {
    let fragments: Vec<_> =
        lines.iter().map(|line| Fragment::from_text(line.as_ref()).unwrap()).collect();
    Drawing::of_fragments(planner, &fragments).unwrap()
}

fn draw_facts(facts: &[[impl AsRef<str>; 3]]) -> Drawing {
    Drawing::of_triples(&TriplePlanner::default(), &TripleSet::new(facts)).unwrap()
}

fn both_kinds(text: &str) -> [Drawing; 2] {
    [
        draw_text(&FragmentPlanner::default(), &[text, text, "Otters swim."]),
        draw_facts(&[[text; 3]]),
    ]
}

fn html(title: &str, drawing: &Drawing) -> String {
    let mut page = Page::new(title);
    page.add_drawing(title, drawing);
    page.to_html()
}

fn parse(markup: &str) -> Document<'_> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(markup, options).unwrap()
}

fn texts(markup: &str, element: &str) -> Vec<String> {
    let document = parse(markup);
    let nodes = document.descendants().filter(|node| node.has_tag_name(element));
    nodes.filter_map(|node| node.text().map(String::from)).collect()
}

fn has_class(node: Node<'_, '_>, class: &str) -> bool {
    node.attribute("class") == Some(class)
}

/// The planned text, without the sources that show only on pointing.
fn shown_text(page: &str) -> String {
    let document = parse(page);
    let text = document.descendants().find(|&node| has_class(node, "text")).unwrap();
    let is_shown = |node: &Node<'_, '_>| !node.ancestors().any(|above| has_class(above, "source"));
    text.descendants().filter(Node::is_text).filter(is_shown).flat_map(|node| node.text()).collect()
}

/// What pointing at this word shows, with the marked part in brackets.
fn source_of(word: &str, page: &str) -> Option<String> {
    let page = page.replace("<mark>", "[").replace("</mark>", "]");
    let document = parse(&page);
    let mut traced = document.descendants().filter(|&node| has_class(node, "traced"));
    let source = traced.find(|node| node.text().unwrap().contains(word))?.last_child()?;
    Some(source.descendants().filter(Node::is_text).flat_map(|node| node.text()).collect())
}

fn number(node: Node<'_, '_>, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// A glyph of a 12-pixel monospaced font is at most 7.25 by 14.
fn assert_legible(svg: &str) {
    let document = parse(svg);
    let root = document.root_element();
    let labels: Vec<_> = root.descendants().filter(|node| node.has_tag_name("text")).collect();
    let right = |node: Node<'_, '_>| {
        number(node, "x") + 7.25 * node.text().unwrap_or_default().chars().count() as f64
    };
    assert!(number(root, "width") < 1400.0);
    for (index, &a) in labels.iter().enumerate() {
        assert!(number(a, "x") >= 0.0 && right(a) <= number(root, "width"), "{a:?}");
        assert!((12.0..number(root, "height")).contains(&number(a, "y")), "{a:?}");
        for &b in &labels[..index] {
            let is_clear = (number(a, "y") - number(b, "y")).abs() >= 14.0
                || right(a) <= number(b, "x")
                || right(b) <= number(a, "x");
            assert!(is_clear, "{a:?} overlaps {b:?}");
        }
    }
}

fn harbour() -> FragmentCorpus {
    let splitter = Splitter::new().conjuncts(Conjuncts::Split);
    FragmentCorpus::read("tests/data/harbour.conllu", &splitter).unwrap()
}

#[test]
fn markup_in_text_stays_text() {
    for drawing in both_kinds(MARKUP) {
        assert!(texts(&drawing.to_svg(), "text").contains(&MARKUP.into()));
        let page = html(MARKUP, &drawing);
        for element in ["title", "h1", "h2"] {
            assert_eq!(texts(&page, element)[0], MARKUP);
        }
        assert_eq!(shown_text(&page), drawing.explanation().plan().text());
        assert!(texts(&page, "li").iter().any(|item| item.contains(MARKUP)));
        assert!(!page.contains("<b>"));
        assert!(drawing.to_dot().contains(r#"<b>&amp;lt;&amp;\"x'\\N\\\l""#));
    }
}

#[test]
fn pointing_at_a_word_shows_its_input() {
    let lines = ["Zoe\u{308}  likes   tea.", "Zoe\u{308} likes    coffee."];
    let page = html("", &draw_text(&FragmentPlanner::default(), &lines));
    assert_eq!(shown_text(&page), "Zoë likes tea and coffee.");
    assert_eq!(source_of("tea", &page).unwrap(), "0. Zoë likes [tea].");
    assert!(source_of("coffee", &page).unwrap().starts_with("1. Zoë likes [coffee"));
    assert_eq!(source_of("and", &page), None);

    let page = html("", &draw_facts(&[["Mill", "colour", "grey"], ["Mill", "width_cm", "1200"]]));
    assert_eq!(source_of("1,200", &page).unwrap(), "1. Mill | width_cm | [1200]");
}

#[test]
fn pointing_at_a_word_of_a_split_sentence_shows_its_fragment() {
    let splits = sentplan::split_with("Orla, a pilot, owns a boat.", &Splitter::new()).unwrap();
    let drawing = Drawing::of_fragments(&FragmentPlanner::default(), splits[0].fragments());
    let source = source_of("boat", &html("", &drawing.unwrap())).unwrap();
    assert!(source.starts_with("0. Orla [owns a boat"), "{source}");
}

#[test]
fn a_long_item_is_quoted_only_around_the_word() {
    let line = format!("{} otters swim {}", "é  ".repeat(60), "é  ".repeat(60));
    let page = html("", &draw_text(&FragmentPlanner::default(), &[format!("{line}{line}")]));
    let source = source_of("otters", &page).unwrap();
    assert!(source.ends_with('…') && source.len() < 550, "{source}");
}

#[test]
fn control_characters_are_replaced() {
    for drawing in both_kinds("a\0b\u{1b}[0m\u{ffff}\r\nc") {
        let page = html("\u{7}", &drawing);
        assert!(texts(&page, "text").iter().any(|text| text.starts_with("a�b�[0m�")));
        for output in [page, drawing.to_dot()] {
            assert!(output.chars().all(|character| character == '\n' || !character.is_control()));
        }
    }
}

#[test]
fn empty_input_gives_an_empty_picture() {
    let [no_lines, no_facts] =
        [draw_text(&FragmentPlanner::default(), &[""; 0]), draw_facts(&[[""; 3]; 0])];
    for drawing in [no_lines, no_facts] {
        assert!(texts(&drawing.to_svg(), "text").is_empty());
        assert_eq!(texts(&html("", &drawing), "p"), ["There is nothing to say."]);
        assert!(!drawing.to_dot().contains("label="));
    }
    both_kinds("").iter().for_each(|drawing| assert_legible(&drawing.to_svg()));
}

#[test]
fn a_long_label_is_cut_and_kept_as_a_tooltip() {
    let long = "w".repeat(20_000);
    for drawing in both_kinds(&long) {
        let svg = drawing.to_svg();
        assert_legible(&svg);
        assert!(texts(&svg, "text").iter().any(|line| line.ends_with('…')));
        assert!(texts(&svg, "title").contains(&long));
    }
}

#[test]
fn every_fragment_is_drawn_once_and_clear_of_the_others() {
    for count in [1, 5, 100] {
        let line =
            |item| format!("Mill{} grinds rye{item}{}.", item % 30, " slowly".repeat(item % 17));
        let lines: Vec<_> = (0..count).map(line).collect();
        let draw = || draw_text(&FragmentPlanner::default(), &lines);
        let svg = draw().to_svg();
        assert_legible(&svg);
        let indices = texts(&svg, "text");
        let mut indices: Vec<usize> = indices.iter().flat_map(|text| text.parse()).collect();
        indices.sort_unstable();
        assert!(indices.into_iter().eq(0..count));
        assert_eq!(svg, draw().to_svg());
    }
}

#[test]
fn every_fact_is_drawn_once_whatever_the_shape() {
    let shapes: [fn(usize) -> [usize; 2]; 5] = [
        |i| [0, i + 1],
        |i| [i, i + 1],
        |i| [i, (i + 1) % 5],
        |i| [i, i],
        |i| [i % 13, i * i % 31],
    ];
    for (shape, count) in shapes.into_iter().flat_map(|shape| [(shape, 5), (shape, 100)]) {
        let fact = |index| {
            let [subject, object] = shape(index).map(|n| format!("N{n}{}", " bay".repeat(n % 14)));
            [subject, format!("p{index}"), object]
        };
        let set = TripleSet::new((0..count).map(fact));
        let draw = || Drawing::of_triples(&TriplePlanner::rules_only(), &set).unwrap();
        let (drawing, svg) = (draw(), draw().to_svg());
        assert_legible(&svg);
        let labels = texts(&svg, "text");
        for (group, sentence) in drawing.explanation().plan().groups().zip(0..) {
            let pair = [format!("S{sentence}"), format!("p{}", group[0])];
            assert_eq!(labels.windows(2).filter(|&found| found == pair).count(), 1);
        }
        assert_eq!(drawing.to_dot().matches(" -> ").count(), count);
        assert_eq!(svg, drawing.to_svg());
    }
}

#[test]
fn any_scale_of_similarity_fits() {
    for scale in [0.0, 1e-30, 1.0, -250.0, 1e30] {
        let planner = FragmentPlanner::from_similarity(2.5 * scale, move |pair| {
            scale * pair.indices().iter().sum::<usize>() as f32
        });
        let svg = draw_text(&planner.together(0, 3), &["a", "b", "c", "d"]).to_svg();
        assert_legible(&svg);
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    }
}

#[test]
fn the_curve_agrees_with_the_evaluation() {
    let model = FragmentPlanner::default;
    let own = FragmentPlanner::from_similarity(-2.0, |pair| {
        let lengths: Vec<_> = pair.fragments().map(|fragment| fragment.tokens().len()).collect();
        -(lengths[0].abs_diff(lengths[1]) as f32)
    });
    let planners = [
        model(),
        model().keep_order(true),
        model().length(2.0).max_fragments(2),
        own.clone().max_fragments(2),
        own,
    ];
    for corpus in [harbour(), harbour().to_plain()] {
        for planner in &planners {
            let curve = planner.threshold_curve(&corpus).unwrap();
            let (current, evaluation) =
                (curve.current().unwrap(), planner.evaluate(&corpus).unwrap());
            assert_eq!(current.scores(), evaluation.systems()[0].low());
            assert_eq!(curve.baseline().low(), evaluation.better_baseline().low());
            assert!(curve.points().len() >= 100 && curve.points().contains(&current));
            assert!(curve.points().is_sorted_by(|a, b| {
                a.threshold() < b.threshold() && a.scores().purity() <= b.scores().purity()
            }));

            let mut page = Page::new("Harbour");
            page.add_curve("Scores", &curve);
            let labels = texts(&page.to_html(), "text");
            assert!(labels.contains(&format!("F1 {:.3}", current.scores().f1())));
        }
    }
}

#[test]
fn the_page_gives_each_sentence_its_reasons() {
    let planner = FragmentPlanner::default().apart(0, 2);
    let drawing = draw_text(&planner, &["Rye is hardy.", "Rye is cheap.", "Rye is grey."]);
    let page = html("Rye", &drawing);
    assert!(page.contains("ruled out by apart(0, 2)"));
    let scores = drawing.explanation().sentences().iter().filter_map(|reasons| reasons.score());
    let heaviest = scores.flat_map(|score| score.features()).next().unwrap();
    assert!(texts(&page, "li").iter().any(|line| line.contains(heaviest.meaning())));
}

#[test]
fn a_mixed_corpus_has_no_one_threshold() {
    let mut corpus = harbour();
    corpus.append(harbour().to_plain());
    let curve = FragmentPlanner::default().threshold_curve(&corpus).unwrap();
    assert_eq!((curve.current(), curve.points().len()), (None, 100));
    let mut page = Page::new("Harbour");
    page.add_curve("Scores", &curve);
    assert!(texts(&page.to_html(), "text").contains(&"F1".into()));
}
