"""What a scan has to do with a scene's light."""

from typing import Literal, NamedTuple

type LightMode = Literal["CAPTURED", "ADD", "SCENE"]


class Lighting(NamedTuple):
    """Its light is `kept` times its captured light, plus `gained` times its albedo's.

    evening: how much of the broad shading in its colours is taken out of that albedo, 0 to 1.
    """

    mode: LightMode = "CAPTURED"
    amount: float = 1.0
    evening: float = 0.0
    casts_shadows: bool = False
    catches_shadows: bool = False
    lights_meshes: bool = False

    def effective(self) -> "Lighting":
        """Without the settings that have no effect, so that equal lightings are equal."""
        plain = Lighting() if not self.gained else self
        return self._replace(
            mode=plain.mode,
            amount=plain.amount,
            evening=plain.evening,
            catches_shadows=self.catches_shadows and self.kept > 0,
        )

    def on_splats(self) -> "Lighting":
        """Only what acts on its own splats, once the light on its skin is known."""
        return Lighting(self.mode, self.amount, catches_shadows=self.catches_shadows)

    @property
    def kept(self) -> float:
        return 1 - self.amount if self.mode == "SCENE" else 1.0

    @property
    def gained(self) -> float:
        return 0.0 if self.mode == "CAPTURED" else self.amount

    @property
    def is_relit(self) -> bool:
        return self.gained > 0

    @property
    def needs_skin(self) -> bool:
        return self.is_relit or self.casts_shadows or self.catches_shadows or self.lights_meshes
