"""What a scan has to do with a scene's light."""

from typing import Literal, NamedTuple

type LightMode = Literal["CAPTURED", "ADD", "SCENE"]


class Lighting(NamedTuple):
    """Its light is `kept` times its captured light, plus `gained` times its albedo's.

    evening: how much of the broad shading in its colours is taken out of that albedo, 0 to 1.
    It is the panel's Remove Captured Light.
    """

    mode: LightMode = "CAPTURED"
    amount: float = 1.0
    evening: float = 0.0
    casts_shadows: bool = False
    catches_shadows: bool = False
    lights_meshes: bool = False
    albedo_gain: float = 1.0  # see exposed()

    def effective(self) -> "Lighting":
        """Without the settings that have no effect, so that equal lightings are equal."""
        plain = Lighting() if not self.gained else self
        return self._replace(
            mode=plain.mode,
            amount=plain.amount,
            evening=plain.evening,
            albedo_gain=plain.albedo_gain,
            catches_shadows=self.catches_shadows and self.kept > 0,
        )

    def exposed(self, stops: float) -> "Lighting":
        """Where lamps add, a scan's exposure dims only its captured light: that makes a night."""
        return self._replace(albedo_gain=2.0**-stops) if self.mode == "ADD" else self

    def on_splats(self) -> "Lighting":
        """Only what acts on its own splats, once the light on its skin is known."""
        return self._replace(evening=0.0, casts_shadows=False, lights_meshes=False)

    @property
    def kept(self) -> float:
        return 1 - self.amount if self.mode == "SCENE" else 1.0

    @property
    def gained(self) -> float:
        return 0.0 if self.mode == "CAPTURED" else self.amount * self.albedo_gain

    @property
    def is_relit(self) -> bool:
        return self.gained > 0

    @property
    def needs_skin(self) -> bool:
        return self.is_relit or self.casts_shadows or self.catches_shadows or self.lights_meshes
