"""The yardstick for the simulation's speed: 100,000 trials of cases/startup.rackoner, vectorized for that one case.

Prints the seconds that they take. It is for timing only: it leaves out a few small terms, and prices no other case.
Arrays have a column for each trial and, where they vary by month, a row for each month.
"""

import json
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

Array = np.ndarray
Option = dict[str, Any]

CASES = Path(__file__).resolve().parent.parent / "cases"
CASE = json.loads((CASES / "startup.rackoner").read_text())
RESULTS = json.loads((CASES / "expected.json").read_text())["startup"]["options"]
SIGNED_GPUS = {result["id"]: result["capacity_gpus"] for result in RESULTS}
WORK, TODAY = CASE["workloads"][0], CASE["options"][0]
MONTHS = CASE["finance"]["horizon_months"]
ENGINEER_MONTH = CASE["finance"]["cost_per_fte"] / 12
DISCOUNT = (1 + CASE["finance"]["discount_rate"]) ** -(np.arange(MONTHS + 1) / 12)
YEARS_IN = np.arange(MONTHS)[:, None] / 12
HOURS, NODE = 730, 8

# Today's price, average GPUs, growth, price trend, utilization and resale decline, as in simulation_benchmarks.cpp.
LOW = np.array([4.1, 21, -0.2, -0.25, 0.44, 0.25])
HIGH = np.array([9.6, 50, 0.4, 0.05, 0.63, 0.6])


class Futures(NamedTuple):
    """What all options share, in a batch of trials."""

    utilization: Array
    resale_decline: Array
    job_gpus: Array
    today_goodput: Array
    growth: Array
    prices: Array
    gpus: Array
    metered_bill: Array
    today_bill: Array


def with_support(option: Option, bill: Any) -> Any:
    return bill * (1 + option.get("support_rate", 0))


def data_bill(option: Option) -> float:
    egress = WORK["egress_tb_per_month"] * 1000 * option.get("egress_per_gb", 0)
    return egress + WORK["storage_tb"] * option["storage_per_tb_month"]


def goodput(option: Option, job_gpus: Array) -> Array:
    """With a checkpoint each hour, which takes a minute."""
    failures = job_gpus / option["mtbf_gpu_hours"]
    restart = option["restart_minutes"] / 60
    each_try = 1 / failures + (restart + option["detect_minutes"] / 60 + option.get("repair_hours", 0))
    tries = (WORK["run_hours"] - 1) * np.expm1(failures * (61 / 60)) + np.expm1(failures)
    return WORK["run_hours"] / (restart + each_try * tries)


def share_that_fits(cover: Array, utilization: Array) -> Array:
    """Of the demand, into a capacity of `cover` times its average."""
    burstiness, quiet = WORK["burstiness"], 1 - utilization
    excess = cover - 1
    is_short = excess <= 0
    swing = np.minimum(np.where(is_short, -excess, excess * (utilization / quiet)), 1)
    distance = swing ** (burstiness / (1 - burstiness))
    lost = (1 - distance * swing) * (quiet * burstiness)
    excess *= 1 - distance
    return np.where(is_short, cover - quiet * excess, 1 + utilization * excess) - lost


def futures_of(draws: Array) -> Futures:
    price, gpus, growth, trend, utilization, resale_decline = (LOW + (HIGH - LOW) * draws).T.copy()
    growth_index, price_index = np.exp(YEARS_IN * np.log1p(growth)), np.exp(YEARS_IN * np.log1p(trend))
    demand = gpus * growth_index
    job_gpus = np.clip(gpus / utilization, 1, WORK["job_gpus"])
    metered = demand * price_index * with_support(TODAY, HOURS * price)
    metered += growth_index * with_support(TODAY, data_bill(TODAY))
    bill = metered + demand * (ENGINEER_MONTH / TODAY["gpus_per_fte"])
    bill += with_support(TODAY, TODAY["control_plane_per_month"])
    yardstick = goodput(TODAY, job_gpus)
    return Futures(utilization, resale_decline, job_gpus, yardstick, growth_index, price_index, demand, metered, bill)


def renewal_gpus(option: Option, demand: Array, utilization: Array, hours_each: Array) -> Array:
    speed = option.get("speed", 1)
    need = demand.max(axis=0) * np.maximum(1 / (utilization * speed), hours_each)
    if "overflow" in option:
        need *= min(1, SIGNED_GPUS[option["id"]] * speed * WORK["utilization"] / WORK["average_gpus"])
    return NODE * np.ceil(need / NODE - 1e-9)


def term_cost(option: Option, futures: Futures, start: int, hours_each: Array) -> Array:
    """The present cost of one term. `hours_each` is the option's GPU-hours for one of today's."""
    end = min(MONTHS, start + option["term_months"])
    is_first = start == option.get("lead_months", 0)
    demand, discount, speed = futures.gpus[start:end], DISCOUNT[start + 1 : end + 1], option.get("speed", 1)
    gpus = SIGNED_GPUS[option["id"]] if is_first else renewal_gpus(option, demand, futures.utilization, hours_each)
    order_discount, price_level = (1, 1) if is_first else (DISCOUNT[start], futures.prices[start])

    by_month = futures.growth[start:end] * with_support(option, data_bill(option))
    steady = with_support(option, option.get("control_plane_per_month", 0))
    own_share: Any = 1
    if is_first or "overflow" in option:
        cover = gpus * speed / demand
        own_share = np.minimum(share_that_fits(cover, futures.utilization), cover / (speed * hours_each))
        spilled = 1 - own_share
        engineers = np.maximum(option.get("min_fte", 0), (gpus + spilled * demand) / option["gpus_per_fte"])
        by_month = own_share * by_month + spilled * futures.metered_bill[start:end] + engineers * ENGINEER_MONTH
    else:
        steady = steady + np.maximum(option.get("min_fte", 0), gpus / option["gpus_per_fte"]) * ENGINEER_MONTH

    if option["kind"] == "owned":
        price, kilowatts = gpus / NODE * option["node_price"] * price_level, gpus / NODE * option["node_kw"]
        full_load, idle = kilowatts * HOURS * option["pue"] * option["power_per_kwh"], option["idle_power_share"]
        by_month += own_share * demand * (hours_each / gpus * full_load * (1 - idle))
        steady = steady + kilowatts * option["colo_per_kw_month"] + full_load * idle
        steady = steady + price * option["maintenance_rate"] / 12
        resale = (1 - futures.resale_decline) ** ((end - start) / 12)
        one_off = price * ((1 + option["extras_share"]) * order_discount - resale * DISCOUNT[end])
    else:
        rent, prepaid = gpus * HOURS * option["price_per_gpu_hour"] * price_level, option.get("prepay_share", 0)
        steady = steady + with_support(option, rent) - rent * prepaid
        unused_months = start + option["term_months"] - end
        one_off = rent * prepaid * (option["term_months"] * order_discount - unused_months * DISCOUNT[end])
    return one_off + discount @ by_month + steady * discount.sum()


def present_costs(draws: Array) -> Array:
    """A row for each option."""
    futures = futures_of(draws)
    rows = [DISCOUNT[1:] @ futures.today_bill]
    for option in CASE["options"][1:]:
        lead = option.get("lead_months", 0)
        moving = lead + option.get("overlap_months", 0)
        hours_each = futures.today_goodput / (goodput(option, futures.job_gpus) * option.get("speed", 1))
        starts = range(lead, MONTHS, option["term_months"])
        terms = sum(term_cost(option, futures, start, hours_each) for start in starts)
        rows.append(terms + option.get("setup_cost", 0) + DISCOUNT[1 : moving + 1] @ futures.today_bill[:moving])
    return np.array(rows)


def main() -> None:
    draws = np.random.default_rng(1).random((100_000, len(LOW)))
    # A large batch first makes the allocator keep its pages, without which NumPy is several times slower.
    present_costs(draws[:50_000])
    started = time.perf_counter()
    np.hstack([present_costs(batch) for batch in np.split(draws, 50)])
    print(time.perf_counter() - started)


if __name__ == "__main__":
    main()
