from host.workshop import shop

__all__ = ["shop"]
