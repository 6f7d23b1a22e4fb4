"""The browser's storage is looked up by the keys that earlier releases used."""

import os
from hashlib import sha256


def test_work_is_looked_for_under_the_key_that_it_was_kept_under(caller, harbour):
    def key(name):
        return sha256(os.fsencode(name)).hexdigest()[:16]

    assert caller().session["key"] == key("") == "e3b0c44298fc1c14"
    assert caller("fits/4").session["key"] == key("fits/4")
    assert caller("harbour.toml").session["key"] == key(harbour.resolve())
