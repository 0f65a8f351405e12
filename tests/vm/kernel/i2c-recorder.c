/*
 * I2C bus 1, with something at 0x3C that remembers what it is sent.
 * /sys/kernel/debug/i2c-recorder holds each write as a 16-bit length and its bytes.
 */
#include <linux/debugfs.h>
#include <linux/delay.h>
#include <linux/i2c.h>
#include <linux/module.h>
#include <linux/sched/signal.h>
#include <linux/vmalloc.h>
#include <asm/unaligned.h>

#define PANEL_ADDRESS 0x3c
#define CAPACITY (32 << 20)

static bool plugged = true;
module_param(plugged, bool, 0644);

/* While this is set, a transfer never ends. */
static bool stuck;
module_param(stuck, bool, 0644);

static struct debugfs_blob_wrapper writes;

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	while (READ_ONCE(stuck) && !fatal_signal_pending(current))
		msleep(100);

	for (struct i2c_msg *message = messages; message < messages + count; message++) {
		u8 *end = writes.data + writes.size;

		if (!plugged || message->addr != PANEL_ADDRESS)
			return -EREMOTEIO; /* What a Pi says when nothing answers. */
		if (message->flags & I2C_M_RD) {
			memset(message->buf, 0, message->len);
			continue;
		}
		if (writes.size + 2 + message->len > CAPACITY)
			return -ENOSPC;
		put_unaligned_le16(message->len, end);
		memcpy(end + 2, message->buf, message->len);
		smp_store_release(&writes.size, writes.size + 2 + message->len);
	}
	return count;
}

static u32 functionality(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm algorithm = {
	.master_xfer = transfer,
	.functionality = functionality,
};

static struct i2c_adapter adapter = {
	.owner = THIS_MODULE,
	.name = "i2c-recorder",
	.algo = &algorithm,
	.nr = 1,
};

static int __init start(void)
{
	writes.data = vmalloc(CAPACITY);
	if (!writes.data)
		return -ENOMEM;
	debugfs_create_blob("i2c-recorder", 0400, NULL, &writes);
	return i2c_add_numbered_adapter(&adapter);
}
module_init(start);

MODULE_LICENSE("GPL"); /* The kernel exports the I2C adapter interface to no other kind. */
