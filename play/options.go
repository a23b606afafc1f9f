package play

// applyVolumes gives the transport the volumes of the settings.
func (g *Game) applyVolumes() {
	g.Transport.SetVolume(float64(g.Settings.MusicVolume) / 100)
	g.Transport.SetEffectsVolume(float64(g.Settings.EffectsVolume) / 100)
}
