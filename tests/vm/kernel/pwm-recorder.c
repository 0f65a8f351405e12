/*
 * The PWM of a Pi Zero 2 W's header, which remembers what it is set to.
 * /sys/kernel/debug/pwm-recorder has a line for each setting: the channel, whether it is on, and
 * then the time, the period and the duty cycle in nanoseconds.
 */
#include <linux/debugfs.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/pwm.h>
#include <linux/vmalloc.h>

#define CAPACITY (4 << 20)

/* Another chip comes first, as on a Pi 5, so that the header's is not pwmchip0. */
static const char *const names[] = { "107d517a80.pwm", "3f20c000.pwm" };
static struct pwm_chip chips[ARRAY_SIZE(names)];
static struct debugfs_blob_wrapper settings;

static int apply(struct pwm_chip *chip, struct pwm_device *pwm, const struct pwm_state *state)
{
	int length;

	if (chip == &chips[0])
		return 0;
	length = scnprintf(settings.data + settings.size, CAPACITY - settings.size,
			   "%u %d %llu %llu %llu\n", pwm->hwpwm, state->enabled, ktime_get_ns(),
			   state->period, state->duty_cycle);
	smp_store_release(&settings.size, settings.size + length);
	return 0;
}

static const struct pwm_ops operations = { .apply = apply, .owner = THIS_MODULE };

static int __init start(void)
{
	settings.data = vmalloc(CAPACITY);
	if (!settings.data)
		return -ENOMEM;
	debugfs_create_blob("pwm-recorder", 0400, NULL, &settings);

	for (int i = 0; i < ARRAY_SIZE(names); i++) {
		struct platform_device *device =
			platform_device_register_simple(names[i], PLATFORM_DEVID_NONE, NULL, 0);
		int error;

		if (IS_ERR(device))
			return PTR_ERR(device);
		chips[i] = (struct pwm_chip){ .dev = &device->dev, .ops = &operations, .npwm = 2 };
		error = pwmchip_add(&chips[i]);
		if (error)
			return error;
	}
	return 0;
}
module_init(start);

MODULE_LICENSE("GPL"); /* The kernel exports the PWM interface to no other kind. */
