//! Softened gravitational N-body problem, leapfrog in time, on a slice of structs that is updated in place.
mod bench;

use enzyme::autodiff_reverse;
use std::array::from_fn;
use std::hint::black_box;

type Vector = [f64; 3];

#[derive(Clone, Copy, Default)]
struct Body {
    position: Vector,
    velocity: Vector,
    mass: f64,
}

fn squared(v: &Vector) -> f64 {
    v.iter().map(|x| x * x).sum()
}

fn accelerations(bodies: &[Body], acceleration: &mut [Vector]) {
    let (softening, gravity) = (0.05, 1.0 / bodies.len() as f64);
    acceleration.fill([0.0; 3]);
    for i in 0..bodies.len() {
        for j in i + 1..bodies.len() {
            let d: Vector = from_fn(|k| bodies[j].position[k] - bodies[i].position[k]);
            let r2 = softening + squared(&d);
            let pull = gravity / (r2 * r2.sqrt());
            for k in 0..3 {
                acceleration[i][k] += pull * bodies[j].mass * d[k];
                acceleration[j][k] -= pull * bodies[i].mass * d[k];
            }
        }
    }
}

fn advance(x: &mut Vector, dt: f64, rate: &Vector) {
    for (x, rate) in x.iter_mut().zip(rate) {
        *x += dt * rate;
    }
}

fn drift(bodies: &mut [Body], dt: f64) {
    for body in bodies {
        advance(&mut body.position, dt, &body.velocity);
    }
}

/// The cluster's moment of inertia after `steps` steps.
#[autodiff_reverse(gradient, Duplicated, Const, Const, ActiveOnly)]
fn final_inertia(bodies: &mut [Body], steps: usize, dt: f64) -> f64 {
    let mut acceleration = vec![[0.0; 3]; bodies.len()];
    for _ in 0..steps {
        drift(bodies, dt / 2.0);
        accelerations(bodies, &mut acceleration);
        for (body, acceleration) in bodies.iter_mut().zip(&acceleration) {
            advance(&mut body.velocity, dt, acceleration);
        }
        drift(bodies, dt / 2.0);
    }
    bodies.iter().map(|body| body.mass * squared(&body.position)).sum()
}

impl bench::Floats for Body {
    fn floats(&mut self) -> impl Iterator<Item = &mut f64> {
        self.position.iter_mut().chain(&mut self.velocity).chain([&mut self.mass])
    }
}

fn main() {
    let (mut data, steps) = (bench::Stream::data(), bench::scaled(200));
    let body = |_| Body {
        position: from_fn(|_| data.uniform(-1.0, 1.0)),
        velocity: from_fn(|_| data.uniform(-0.3, 0.3)),
        mass: data.uniform(0.5, 1.5),
    };
    let (bodies, dt) = ((0..black_box(100)).map(body).collect::<Vec<_>>(), 1.0 / steps as f64);
    bench::run("bodies", &bodies, |b| final_inertia(b, steps, dt), |b, db| gradient(b, db, steps, dt, 1.0));
}
