CREATE TABLE meta (key TEXT PRIMARY KEY, value INTEGER NOT NULL);

-- GPUs, providers, regions, reliability tiers and kinds: the values that each brings to an option.
CREATE TABLE presets (
    category TEXT NOT NULL, name TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
    origin TEXT NOT NULL, source TEXT NOT NULL, date TEXT NOT NULL
);

CREATE TABLE prices (
    id TEXT PRIMARY KEY, shipped INTEGER NOT NULL,
    provider TEXT NOT NULL, gpu TEXT NOT NULL, region TEXT NOT NULL, kind TEXT NOT NULL, term_months INTEGER NOT NULL,
    price REAL NOT NULL, currency TEXT NOT NULL, meets TEXT NOT NULL, tier TEXT NOT NULL,
    origin TEXT NOT NULL, source TEXT NOT NULL, date TEXT NOT NULL
);

CREATE TABLE revisions (
    id INTEGER PRIMARY KEY, saved_at TEXT NOT NULL, path TEXT NOT NULL, title TEXT NOT NULL, verdict TEXT NOT NULL,
    present_cost REAL, currency TEXT NOT NULL, content BLOB NOT NULL
);

CREATE INDEX revisions_by_path ON revisions (path, id);
