//! scratch
use sentplan_fragments::Fragment;
use sentplan_realize::{Fuser, Passage};
fn main() {
    let mode = std::env::args().nth(1).unwrap_or_default();
    if mode.starts_with('c') {
        use sentplan_fragments::*;
        for d in
            ConllReader::open("/work/shared/corpora/gum/en_gum-ud-dev.conllu").unwrap().documents()
        {
            for s in d.unwrap().sentences() {
                let split = Splitter::new()
                    .conjuncts(if mode.contains('j') { Conjuncts::Split } else { Conjuncts::Keep })
                    .split_sentence(s)
                    .unwrap();
                if split.fragments().len() < 2 {
                    continue;
                }
                let texts: Vec<String> = split.fragments().iter().map(|f| f.to_string()).collect();
                let out = if mode.contains('p') {
                    Fuser::new().fuse(
                        &texts.iter().map(|t| Fragment::from_text(t).unwrap()).collect::<Vec<_>>(),
                    )
                } else {
                    Fuser::new().fuse(split.fragments())
                };
                println!("\n{}\t{}\t{}", s.comment("text").unwrap(), texts.join(" | "), out);
            }
        }
        return;
    }
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let (mut fs, mut groups) = (vec![], vec![]);
        for g in line.split("\t|\t") {
            let s = fs.len();
            fs.extend(g.split('\t').map(|t| Fragment::from_text(t).unwrap()));
            groups.push((s..fs.len()).collect::<Vec<_>>());
        }
        if mode == "f" {
            println!("{}", Fuser::new().fuse(&fs));
            continue;
        }
        if mode == "p" {
            for t in line.split('\t') {
                for s in
                    sentplan_parse::Parser::english().parse_sentences([t]).into_iter().flatten()
                {
                    for (i, t) in s.tokens().enumerate() {
                        print!(
                            "{}:{}/{}/{}>{:?}@{:.2} ",
                            i,
                            t.form(),
                            t.xpos().unwrap_or(""),
                            t.relation().unwrap_or(""),
                            t.head(),
                            s.confidence(i).unwrap_or(1.)
                        );
                    }
                    println!();
                }
            }
            continue;
        }
        let p = Passage::new(&fs);
        let d = Fuser::new().read(&p);
        let ws: Vec<_> = groups.iter().map(|g| d.wording(g)).collect();
        let out: Vec<String> = d
            .write(&ws)
            .into_iter()
            .zip(&ws)
            .map(|(t, w)| {
                let why: Vec<String> = w
                    .steps()
                    .iter()
                    .map(|s| s.to_string())
                    .filter(|s| !s.starts_with("merged"))
                    .map(|s| {
                        s.replace(" refused by the ", ":")
                            .replace(" guard", "")
                            .replace("no construction fits", "-")
                    })
                    .collect();
                if mode == "v" { format!("{t} {{{}}}", why.join(" ")) } else { t.to_string() }
            })
            .collect();
        println!("{}", out.join(if mode == "v" { "\t" } else { " " }));
    }
}
