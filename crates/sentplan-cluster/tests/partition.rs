//! A partition has one form, however it was made or loaded.

use sentplan_cluster::{Partition, PartitionError};

#[test]
fn the_order_of_groups_and_members_does_not_matter() {
    let partition = Partition::from_groups([vec![4, 1], vec![2], vec![3, 0]]).unwrap();
    assert_eq!(partition, Partition::from_labels("zyxzy".chars()));
    assert_eq!(partition.to_groups(), [vec![0, 3], vec![1, 4], vec![2]]);
    assert_eq!((partition.item_count(), partition.group_count()), (5, 3));
}

#[test]
fn groups_must_hold_each_item_once() {
    let error = |groups: &[&[usize]]| Partition::from_groups(groups).unwrap_err();
    assert!(matches!(error(&[&[0], &[]]), PartitionError::EmptyGroup { group: 1, .. }));
    assert!(matches!(error(&[&[0, 1], &[1]]), PartitionError::RepeatedItem { item: 1, .. }));
    assert!(matches!(error(&[&[0, usize::MAX]]), PartitionError::MissingItem { item: 1, .. }));
}

#[test]
fn json_is_a_list_of_groups_and_is_checked() {
    for json in ["[]", "[[0,2],[1]]"] {
        let partition: Partition = serde_json::from_str(json).unwrap();
        assert_eq!(serde_json::to_string(&partition).unwrap(), json);
    }
    let error = serde_json::from_str::<Partition>("[[0],[0]]").unwrap_err();
    assert!(error.to_string().contains("more than once"));
}
