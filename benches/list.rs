//! The list's basic operations. `benches/peers` compares them with other lists.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use fliperama::list::CircularList;

fn list(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("list");
    for len in [1_000, 1_000_000] {
        let id = |name| BenchmarkId::new(name, len);
        let ring: CircularList<u64> = (0..len).collect();
        let handles: Vec<_> = ring.handles().collect();
        group.throughput(Throughput::Elements(len));

        group.bench_function(id("push"), |bencher| {
            bencher.iter(|| {
                let mut ring = CircularList::new();
                (0..len).for_each(|value| _ = ring.push_back(value));
                ring
            });
        });
        group.bench_function(id("walk"), |bencher| {
            bencher.iter(|| black_box(&ring).iter().sum::<u64>());
        });
        let mut edit = |name, work: &dyn Fn(&mut CircularList<u64>)| {
            group.bench_function(id(name), |bencher| {
                bencher.iter_batched_ref(|| ring.clone(), work, BatchSize::LargeInput);
            });
        };
        edit("insert_at_cursor", &|ring| {
            let mut cursor = ring.cursor_front_mut();
            for value in 0..len {
                cursor.insert_before(value);
                cursor.move_next();
            }
        });
        edit("remove_at_cursor", &|ring| {
            let mut cursor = ring.cursor_front_mut();
            while cursor.remove_current().is_some() {
                cursor.move_next();
            }
        });
        edit("remove_by_handle", &|ring| {
            handles.iter().for_each(|&handle| _ = ring.remove(handle))
        });
        edit("iter_mut", &|ring| ring.iter_mut().for_each(|value| *value += 1));
        edit("move_to_front", &|ring| {
            handles.iter().for_each(|&handle| _ = ring.move_to_front(handle))
        });
        edit("sort", &|ring| ring.sort_by_key(|value| value.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        edit("for_each_mut", &|ring| ring.for_each_mut(|value| *value += 1));
    }
}

criterion_group!(benches, list);
criterion_main!(benches);
