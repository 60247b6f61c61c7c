"""Which plugins there are: bundled, installed here, or installed by pip."""
