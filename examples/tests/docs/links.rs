//! Relative links lead to a file, and to a heading in it.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::page::{Page, in_repository};

#[test]
fn relative_links_and_anchors_resolve() {
    let mut broken = Vec::new();
    for page in Page::all() {
        for event in page.events() {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
                && !dest_url.contains(':')
                && !resolves(&page, &dest_url)
            {
                broken.push(format!("{}: {dest_url}", page.name));
            }
        }
    }
    assert!(broken.is_empty(), "broken links: {broken:#?}");
}

fn resolves(page: &Page, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = match page.name.rsplit_once('/') {
        _ if file.is_empty() => page.name.clone(),
        Some((folder, _)) => format!("{folder}/{file}"),
        None => file.to_owned(),
    };
    in_repository(&target).exists()
        && (anchor.is_empty() || anchors(&Page::read(&target)).iter().any(|known| known == anchor))
}

fn anchors(page: &Page) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut heading = String::new();
    for event in page.events() {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading.push_str(&text),
            Event::End(TagEnd::Heading(_)) => anchors.push(anchor_of(&heading)),
            _ => {}
        }
    }
    anchors
}

/// The anchor that GitHub and rustdoc give a heading.
fn anchor_of(heading: &str) -> String {
    let hyphenated = heading.to_lowercase().replace(' ', "-");
    hyphenated.chars().filter(|&c| c.is_alphanumeric() || matches!(c, '-' | '_')).collect()
}
