-- The user's own, which come before the built-in ones.
CREATE TABLE instance_types (
    name TEXT PRIMARY KEY COLLATE NOCASE, provider TEXT NOT NULL, gpu TEXT NOT NULL, gpus REAL NOT NULL
);
